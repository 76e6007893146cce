// The open article: its bar, the reader's place in it, and the way from word to word.
const PLACE_DELAY_MS = 250;
const SHORTEST_BOOK = 5000;
const LINES_IN_REACH = 25;
let open = null;
let placeTimer = 0;

function drawArticle({ glosses, articles: [article] }) {
  const words = wordsOf(article, glosses);
  const lines = drawLines(article, words);
  open = { ...article, words: words.filter(word => word.nodes.length > 0), lines, hasEnded: false };
  open.words.forEach((word, index) => word.index = index);
  underlineUnknown(open.words);
  const hasTitle = article.hasHeadline || lines[0].text === article.title;
  byId("headline").replaceChildren(...hasTitle ? lines.shift().node.childNodes : [article.title]);
  byId("text").replaceChildren();
  for (const line of lines) byId("text").append(line.node);
  const origin = article.url ? element("a", { href: article.url, rel: "noreferrer", target: "_blank" }, article.source) : article.source;
  byId("facts").replaceChildren(origin, ` · you have ${article.percent}% · ${describeArticle(article)}`);
  const chapters = article.length < SHORTEST_BOOK ? [] : lines.filter(line => line.isHeading);
  byId("chapters").hidden = chapters.length === 0;
  byId("chapters").replaceChildren(...[{ begin: 0, text: article.title }, ...chapters].map(line => element("option", { value: line.begin }, line.text)));
  byId("finished").replaceChildren(markButton("Read", "read", article.id, true));
}

function linkToNext() {
  const at = listed.findIndex(article => article.id === open?.id);
  const next = [...listed.slice(at + 1), ...listed.slice(0, at + 1)].find(article => article.id !== open?.id && !state.read[article.id]);
  Object.assign(byId("next"), { href: `#${next?.address}`, hidden: !next });
}

function wordAt(place) {
  return open.words[firstThat(open.words, word => word.end > place)];
}

/** Lines off the screen are not laid out, so the line is found first and then its word. */
function firstWordInView() {
  const top = byId("bar").getBoundingClientRect().bottom;
  const line = open.lines[firstThat(open.lines, one => one.node.getBoundingClientRect().bottom > top)];
  let word = wordAt(byId("facts").getBoundingClientRect().bottom > top ? 0 : line?.begin ?? 0);
  while (word?.nodes[0].getBoundingClientRect().top < top && open.words[word.index + 1]) word = open.words[word.index + 1];
  return word;
}

/** A line off the screen has only a guessed height, so those around the place are laid out first. */
function goTo(place) {
  const line = firstThat(open.lines, one => one.begin >= place);
  for (const { node } of open.lines.slice(Math.max(0, line - LINES_IN_REACH), line + LINES_IN_REACH)) node.style.contentVisibility = "visible";
  const word = wordAt(place);
  if (place === 0 || !word) return scrollTo(0, 0);
  word.nodes[0].scrollIntoView();
  scrollBy(0, word.nodes[0].getBoundingClientRect().top - byId("bar").getBoundingClientRect().bottom - 16);
}

/** Shows how far the reader is, and saves it. To reach the end is to have read the article. */
function notePlace() {
  clearTimeout(placeTimer);
  if (!open) return;
  const isAtEnd = byId("text").getBoundingClientRect().bottom <= innerHeight;
  const place = byId("facts").getBoundingClientRect().top > 0 ? 0 : firstWordInView()?.begin ?? 0;
  byId("progress").textContent = `${isAtEnd ? 100 : Math.floor(100 * place / open.length)}%`;
  byId("chapters").selectedIndex = [...byId("chapters").options].findLastIndex(option => wordAt(Number(option.value))?.begin <= place || option.index === 0);
  // A look at one sentence, from a link, is no reading yet.
  if (Math.abs(scrollY - open.linkedAt) < innerHeight) return;
  open.linkedAt = undefined;
  const kept = isAtEnd ? 0 : place;
  // Another tab may be further on, so only a move in this one is saved.
  if (kept !== open.place) mark("place", open.id, open.place = kept);
  if (isAtEnd && !open.hasEnded && !state.read[open.id]) mark("read", open.id, true);
  open.hasEnded ||= isAtEnd;
}

function explain(word) {
  showBox(word.nodes[0], explainWord(word, open.address), (word.phrase?.words ?? [word]).flatMap(part => part.nodes));
}

function toggleExplanation(word) {
  if (opener === word.nodes[0]) hideBox();
  else explain(word);
}

/** Furigana come and go with a switch or a mark, and the word in view stays where it is. */
function showMarksInArticle({ detail: earlier }) {
  const steady = open && (opener ?? firstWordInView()?.nodes[0]);
  const top = steady?.getBoundingClientRect().top;
  byId("article").dataset.furigana = state.furigana;
  for (const button of byId("furigana").children) button.ariaPressed = String(button.value === state.furigana);
  linkToNext();
  if (!steady) return;
  if (JSON.stringify(earlier.known) !== JSON.stringify(state.known)) underlineUnknown(open.words);
  const moved = steady.getBoundingClientRect().top - top;
  if (moved !== 0 && scrollY > 0) scrollBy(0, moved);
  if (moved !== 0 && opener) placeBox();
}

/** After PageDown, or from the bar, Tab would go back to a word that is no longer in view. */
function tabIntoView(event) {
  const focused = document.activeElement.getBoundingClientRect();
  const isLost = focused.bottom < 0 || focused.top > innerHeight || document.activeElement === document.body;
  if (scrollY === 0 || !(isLost || (!event.shiftKey && document.activeElement === byId("furigana").lastElementChild))) return;
  const first = firstWordInView();
  const unknown = open.words.find(word => word.index >= first.index && word.isUnknown);
  (unknown?.nodes[0].getBoundingClientRect().top < innerHeight ? unknown : first)?.nodes[0].focus();
  event.preventDefault();
}

document.addEventListener("keydown", event => {
  if (!open || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Tab") return tabIntoView(event);
  if (event.key === "Escape") return byId("furigana").querySelector("[aria-pressed=true]").focus({ preventScroll: true });
  const word = wordOf.get(event.target);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && (word || event.target === byId("headline"))) (word ? open.words[word.index + step] : firstWordInView())?.nodes[0].focus();
  else if (word && (event.key === "Enter" || event.key === " ")) toggleExplanation(word);
  else return;
  event.preventDefault();
});

byId("article").addEventListener("click", event => {
  const word = wordOf.get(event.target.closest(".word"));
  if (word) toggleExplanation(word);
});

// An open box follows the keyboard from word to word.
document.addEventListener("focusin", ({ target }) => {
  if (!opener || box.contains(target) || target === opener || !target.matches(":focus-visible")) return;
  if (wordOf.has(target)) explain(wordOf.get(target));
  else hideBox();
});

byId("furigana").onclick = event => event.target.value && mark("furigana", "", event.target.value);
byId("chapters").onchange = event => goTo(Number(event.target.value));
addEventListener("scroll", () => {
  clearTimeout(placeTimer);
  placeTimer = setTimeout(notePlace, PLACE_DELAY_MS);
});
addEventListener("pagehide", notePlace);
addEventListener("state", showMarksInArticle);
