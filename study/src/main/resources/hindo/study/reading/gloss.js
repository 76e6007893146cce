// The box that explains a word, with the buttons that mark it.
const box = byId("gloss");
let opener = null;

function drawHeadword(gloss) {
  const reading = /^[ぁ-ヿ]+$/.test(gloss.word) ? "" : gloss.reading;
  return element("span", { className: "headword", lang: "ja" }, element("strong", {}, gloss.word), " ", element("span", {}, reading));
}

function describeRank(gloss) {
  return gloss.rank ? `rank ${gloss.rank.toLocaleString("en")}` : "not in the list";
}

/** A button that sets a mark to a value, or undoes it. */
function markButton(label, kind, key, value) {
  const button = element("button", { type: "button", className: kind, onclick: () => mark(kind, key, !state[kind][key] && value) }, label);
  Object.assign(button.dataset, { kind, key });
  button.ariaPressed = String(Boolean(state[kind][key]));
  return button;
}

/** @param use the address of an article and the place in it, whose sentence a card would have */
function drawGloss(gloss, use, isTapped) {
  const hasRank = gloss.key && gloss.kind !== "phrase";
  const marks = offline || !gloss.key ? [] : [canBeKnown(gloss) ? markButton("I know this", "known", gloss.key, true) : "", gloss.senses.length ? markButton("Make a card", "picked", gloss.key, use) : ""];
  return element("section", { className: isTapped ? "tapped" : "" },
    element("p", {}, drawHeadword(gloss), " ", element("span", { className: "faint" }, hasRank ? `${gloss.kind} · ${describeRank(gloss)}` : gloss.kind)),
    marks.length ? element("p", { className: "marks" }, ...marks) : "",
    gloss.senses.length ? element("ol", {}, ...gloss.senses.map(sense => element("li", {}, sense))) : gloss.key ? element("p", {}, "The glossary has no meaning for it.") : "",
    gloss.more.length ? element("p", { className: "faint" }, "Also: " + gloss.more.join(" · ")) : "");
}

/** The phrase comes first, then the tapped word, the phrase's other words, and the endings that follow. */
function explainWord(word, address) {
  const others = word.phrase?.words.filter(part => part !== word && part.glosses.some(gloss => gloss.key)) ?? [];
  for (let ending = (word.phrase?.words.at(-1) ?? word).next; ending?.glosses[0].kind === "ending"; ending = ending.next) others.push(ending);
  return [
    word.phrase ? drawGloss(word.phrase.gloss, { address, place: word.phrase.begin }, false) : "",
    ...[word, ...others].flatMap(part => part.glosses.map(gloss => drawGloss(gloss, { address, place: part.begin }, part === word))),
  ];
}

function hideBox() {
  if (box.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  for (const node of document.querySelectorAll(".open")) node.classList.remove("open");
  opener = null;
  box.replaceChildren();
}

/** @param lit the nodes that the box speaks of */
function showBox(node, content, lit = [node]) {
  hideBox();
  opener = node;
  for (const part of lit) part.classList.add("open");
  box.append(...content);
  box.scrollTop = 0;
  placeBox();
}

/** Puts the box under its word, or over it where there is more room, and keeps it on the screen. */
function placeBox() {
  const word = opener.getBoundingClientRect();
  const margin = 8;
  const below = innerHeight - word.bottom - 2 * margin;
  const above = word.top - Math.max(0, byId("bar").getBoundingClientRect().bottom) - 3 * margin;
  box.style.maxHeight = "none";
  const isBelow = box.offsetHeight <= below || below >= above;
  box.style.maxHeight = `${isBelow ? below : above}px`;
  box.style.left = `${Math.max(margin, Math.min(word.left, document.documentElement.clientWidth - box.offsetWidth - margin))}px`;
  box.style.top = `${scrollY + (isBelow ? word.bottom + margin : word.top - box.offsetHeight - 2 * margin)}px`;
}

document.addEventListener("click", event => {
  if (event.target.isConnected && !event.target.closest("#gloss, .open")) hideBox();
});

document.addEventListener("keydown", event => {
  if (!opener || event.altKey || event.ctrlKey || event.metaKey) return;
  const kind = { k: "known", c: "picked" }[event.key.toLowerCase()];
  if (kind) box.querySelector(`.tapped .${kind}`)?.click();
  else if (event.key === "Escape") hideBox();
  else if (event.key === "ArrowDown" && !box.contains(event.target)) (box.querySelector("button, a") ?? box).focus();
  else return;
  event.preventDefault();
  event.stopImmediatePropagation();
});

addEventListener("state", () => {
  for (const button of document.querySelectorAll("button[data-kind]")) button.ariaPressed = String(Boolean(state[button.dataset.kind][button.dataset.key]));
});
addEventListener("resize", () => opener && placeBox());
