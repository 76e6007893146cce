// The list of articles, the words to learn first, and the words that the reader has marked.
let listed = [];
let batches = 1;

function describeArticle(article) {
  return ["unknown" in article && counted(article.unknown, "unknown word"), counted(article.length, "character"), article.date].filter(Boolean).join(" · ");
}

function drawUse(use) {
  return element("li", { lang: "ja" }, element("a", { href: `#${use.address}/${use.place}` }, use.before, element("b", {}, use.word), use.after));
}

function drawUseful({ articles, times, uses }, gloss) {
  const button = element("button", { type: "button", className: "card" },
    drawHeadword(gloss),
    element("span", { className: "sense" }, gloss.senses[0]),
    element("span", { className: "faint" }, listed.length > 1 ? counted(articles, "article") : counted(times, "time"), " · ", describeRank(gloss)));
  button.dataset.word = gloss.key;
  button.onclick = () => opener === button ? hideBox() : showBox(button, [
    drawGloss(gloss, { address: uses[0].address, place: uses[0].place }, true),
    element("ul", { className: "uses" }, ...uses.map(drawUse)),
  ]);
  return element("li", {}, button);
}

function drawRow(article) {
  return element("li", { id: `row-${article.id}` },
    element("span", { className: "percent" }, "percent" in article ? `${article.percent}%` : "✓"),
    element("a", { href: `#${article.address}`, lang: "ja" }, article.title),
    element("span", { className: "faint" }, element("b", { className: "status" }), `${article.source} · ${describeArticle(article)}`));
}

/** The articles keep their order while the page is open, unless new ones have come or older ones are asked for. */
async function loadList(mayMove = false) {
  const { articles, useful, glosses, hasMore } = await source.list(batches);
  const earlier = new Map(listed.map((article, index) => [article.id, { index, article }]));
  const placeOf = article => earlier.get(article.id)?.index ?? earlier.size;
  const focused = document.activeElement.closest("#articles li")?.id;
  listed = articles.map(article => ({ ...earlier.get(article.id)?.article, ...article }));
  if (!mayMove && articles.every(article => !article.isNew || earlier.has(article.id))) listed.sort((one, other) => placeOf(one) - placeOf(other));
  byId("articles").replaceChildren(...listed.map(drawRow));
  byId(focused)?.querySelector("a").focus({ preventScroll: true });
  if (!opener?.matches("#useful *")) byId("useful").replaceChildren(...useful.map(word => drawUseful(word, glosses[word.gloss])));
  byId("useful").parentElement.hidden = useful.length === 0;
  byId("older").hidden = !hasMore;
  showMarksInList();
}

function showMarksInList() {
  for (const { id, length } of listed) {
    byId(`row-${id}`).classList.toggle("read", Boolean(state.read[id]));
    byId(`row-${id}`).querySelector(".status").textContent = state.read[id] ? "Read · " : state.place[id] ? `At ${Math.floor(100 * state.place[id] / length)}% · ` : "";
  }
  for (const button of byId("useful").querySelectorAll("button")) button.classList.toggle("read", Boolean(state.known[button.dataset.word]));
  byId("count").textContent = `${counted(listed.filter(({ id }) => !state.read[id]).length, "article")} to read`;
  Object.assign(byId("cards"), { hidden: state.newCards === 0, href: `picked.apkg?${state.taken}`, textContent: `Get ${counted(state.newCards, "card")}` });
  for (const details of document.querySelectorAll("#overview details")) {
    const words = Object.keys(state[details.id]).length;
    details.hidden = words === 0 && !details.open;
    details.querySelector("span").textContent = words.toLocaleString("en");
  }
}

/** A word stays in view once it is undone, so that it can be brought back. */
function drawMarked({ target: details }) {
  const kind = details.id;
  details.querySelector("p").replaceChildren();
  for (const [key, spelling] of details.open ? Object.entries(state[kind]) : []) {
    details.querySelector("p").append(markButton(kind === "picked" ? spelling : key.split("\t")[0], kind, key, true));
  }
}

byId("older").onclick = async () => {
  const shown = new Set(listed.map(({ id }) => id));
  batches++;
  await loadList(true).catch(showProblem);
  byId(`row-${listed.find(({ id }) => !shown.has(id))?.id}`)?.querySelector("a").focus();
};
byId("cards").onclick = () => void mark("taken", "", true);
addEventListener("focus", () => byId("overview").hidden || opener || loadList().catch(showProblem));
for (const details of document.querySelectorAll("#overview details")) details.ontoggle = drawMarked;
addEventListener("state", showMarksInList);
