// The overview and the open article. The address's fragment is the article's number, so Back and bookmarks work.
const byId = id => document.getElementById(id);
const USEFUL_WORDS = 10;
let lastOpened = 0;

function describeArticle(article) {
  return [counted(article.unknown, "unknown word"), counted(article.length, "character"), article.month].filter(Boolean).join(" · ");
}

function drawOverview() {
  const useful = words.filter(word => !word.known).slice(0, USEFUL_WORDS);
  byId("useful").closest("section").hidden = useful.length === 0;
  byId("useful").append(...useful.map(word => element("li", { className: "card" },
    describeWord(word),
    element("p", { className: "sense" }, word.senses[0] ?? ""),
    element("p", { className: "faint" },
      articles.length > 1 ? counted(word.articles, "article") : counted(word.times, "time"), " · ", describeRank(word)))));
  articles.forEach((article, index) => byId("articles").append(element("li", {},
    element("span", { className: "percent" }, `${article.percent}%`),
    element("a", { href: `#${index + 1}`, lang: "ja" }, article.title),
    element("span", { className: "faint" }, `${article.source} · ${describeArticle(article)}`))));
}

function drawArticle(number) {
  const article = articles[number - 1];
  const paragraphs = drawParagraphs(article.text);
  const headline = article.hasHeadline ? paragraphs.shift().childNodes : [article.source];
  byId("headline").replaceChildren(...headline);
  byId("text").replaceChildren();
  for (const paragraph of paragraphs) byId("text").append(paragraph);
  const source = article.url ? element("a", { href: article.url, rel: "noreferrer", target: "_blank" }, article.source) : article.source;
  byId("facts").replaceChildren(source, ` · you have ${article.percent}% · ${describeArticle(article)}`);
  Object.assign(byId("previous"), { href: `#${number - 1}`, hidden: number === 1 });
  Object.assign(byId("next"), { href: `#${number + 1}`, hidden: number === articles.length });
}

function showView() {
  const number = Number(location.hash.slice(1));
  const isArticle = number - 1 in articles;
  hideGloss();
  byId("overview").hidden = isArticle;
  byId("article").hidden = byId("all").hidden = !isArticle;
  if (isArticle) {
    drawArticle(number);
    lastOpened = number;
    scrollTo(0, 0);
    byId("headline").focus({ preventScroll: true });
  } else {
    document.querySelector(`#articles a[href="#${lastOpened}"]`)?.focus();
  }
}

function setFurigana(choice) {
  byId("article").dataset.furigana = choice;
  for (const button of byId("furigana").children) button.ariaPressed = String(button.value === choice);
}

byId("furigana").addEventListener("click", event => event.target.value && setFurigana(event.target.value));
addEventListener("hashchange", showView);
history.scrollRestoration = "manual";
setFurigana("unknown");
drawOverview();
showView();
