// The open article: its bar, the reader's place in it, and the way from word to word.
const PLACE_DELAY_MS = 250;
const SHORTEST_BOOK = 5000;
const LINES_IN_REACH = 25;
const LAST_CHARACTERS = 5000;
let current = null;
let placeTimer = 0;

function drawArticle({ glosses, articles: [article] }) {
  const words = wordsOf(article, glosses);
  const lines = drawLines(article, words);
  current = { ...article, words: words.filter(word => word.nodes.length > 0), lines, openedAt: Date.now(), mayFinish: true };
  current.words.forEach((word, index) => word.index = index);
  const hasTitle = article.hasHeadline || lines[0].text === article.title;
  byId("headline").replaceChildren(...hasTitle ? lines.shift().node.childNodes : [article.title]);
  byId("text").replaceChildren();
  for (const line of lines) byId("text").append(line.node);
  showUnknown();
  const chapters = article.length < SHORTEST_BOOK ? [] : lines.filter(line => line.isHeading);
  byId("chapters").hidden = chapters.length === 0;
  byId("chapters").replaceChildren(...[{ begin: 0, text: article.title }, ...chapters].map(line => element("option", { value: line.begin }, line.text)));
  byId("finished").replaceChildren(markButton("Read", "read", article.id, true));
}

function showUnknown() {
  underlineUnknown(current.words);
  const unknown = new Set(current.words.flatMap(word => word.glosses.filter(isUnknown).map(gloss => gloss.key))).size;
  const origin = current.url ? element("a", { href: current.url, rel: "noreferrer", target: "_blank" }, current.source) : current.source;
  byId("facts").replaceChildren(origin, ` · ${describeArticle({ ...current, unknown })}`);
}

function linkToNext() {
  const at = listed.findIndex(article => article.id === current?.id);
  const next = [...listed.slice(at + 1), ...listed.slice(0, at + 1)].find(article => article.id !== current?.id && !state.read[article.id]);
  Object.assign(byId("next"), { href: `#${next?.address}`, hidden: !next });
}

function wordAt(place) {
  return current.words[firstThat(current.words, word => word.end > place)];
}

/** Lines off the screen are not laid out, so the line is found first and then its word. */
function firstWordInView() {
  const top = byId("bar").getBoundingClientRect().bottom;
  const line = current.lines[firstThat(current.lines, one => one.node.getBoundingClientRect().bottom > top)];
  let word = wordAt(byId("facts").getBoundingClientRect().bottom > top ? 0 : line?.begin ?? 0);
  while (word?.nodes[0].getBoundingClientRect().top < top && current.words[word.index + 1]) word = current.words[word.index + 1];
  return word;
}

/** A line off the screen has only a guessed height, so those around the place are laid out first. */
function goTo(place) {
  const line = firstThat(current.lines, one => one.begin >= place);
  for (const { node } of current.lines.slice(Math.max(0, line - LINES_IN_REACH), line + LINES_IN_REACH)) node.style.contentVisibility = "visible";
  const word = wordAt(place);
  if (place === 0 || !word) return scrollTo(0, 0);
  word.nodes[0].scrollIntoView();
  scrollBy(0, word.nodes[0].getBoundingClientRect().top - byId("bar").getBoundingClientRect().bottom - 16);
}

/**
 * Shows how far the reader is, and saves it. A jump to the top or the end leaves the place as it was.
 * One who has been reading, and has come by way of the last part to the end, has read the article.
 */
function notePlace(hasBeenReading) {
  clearTimeout(placeTimer);
  if (!current) return;
  const isAtEnd = byId("text").getBoundingClientRect().bottom <= innerHeight;
  const place = byId("facts").getBoundingClientRect().top > 0 ? 0 : firstWordInView()?.begin ?? 0;
  byId("progress").textContent = `${isAtEnd ? 100 : Math.floor(100 * place / current.length)}%`;
  byId("chapters").selectedIndex = [...byId("chapters").options].findLastIndex(option => wordAt(Number(option.value))?.begin <= place || option.index === 0);
  // A look at one sentence, from a link, is no reading yet.
  if (Math.abs(scrollY - current.linkedAt) < innerHeight) return;
  current.linkedAt = undefined;
  if (isAtEnd && hasBeenReading && current.mayFinish && current.length - current.place < LAST_CHARACTERS) {
    current.mayFinish = false;
    mark("read", current.id, true);
    mark("place", current.id, current.place = 0);
  } else if (!isAtEnd && place > 0 && place !== current.place) {
    // Another tab may be further on, so only a move in this one is saved.
    mark("place", current.id, current.place = place);
  }
}

function explain(word) {
  showBox(word.nodes[0], explainWord(word, current.address), (word.phrase?.words ?? [word]).flatMap(part => part.nodes));
}

function toggleExplanation(word) {
  if (opener === word.nodes[0]) hideBox();
  else explain(word);
}

/** Furigana come and go with a switch or a mark, and the word in view stays where it is. */
function showMarksInArticle({ detail: earlier }) {
  const steady = current && (opener ?? firstWordInView()?.nodes[0]);
  const top = steady?.getBoundingClientRect().top;
  byId("article").dataset.furigana = state.furigana;
  for (const button of byId("furigana").children) button.ariaPressed = String(button.value === state.furigana);
  linkToNext();
  if (!steady) return;
  if (JSON.stringify(earlier.known) !== JSON.stringify(state.known)) showUnknown();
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
  const unknown = current.words.find(word => word.index >= first.index && word.isUnknown);
  (unknown?.nodes[0].getBoundingClientRect().top < innerHeight ? unknown : first)?.nodes[0].focus();
  event.preventDefault();
}

document.addEventListener("keydown", event => {
  if (!current || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Tab") return tabIntoView(event);
  if (event.key === "Escape") return byId("furigana").querySelector("[aria-pressed=true]").focus({ preventScroll: true });
  const word = wordOf.get(event.target);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && (word || event.target === byId("headline"))) (word ? current.words[word.index + step] : firstWordInView())?.nodes[0].focus();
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
  placeTimer = setTimeout(notePlace, PLACE_DELAY_MS, scrollY > 0);
});
byId("next").onclick = () => notePlace(true);
byId("finished").onclick = () => {
  current.mayFinish = false;
};
addEventListener("pagehide", () => notePlace(false));
addEventListener("state", showMarksInArticle);
