// The box that shows a word's reading, meaning and rank, by pointer or by keyboard.
const gloss = document.getElementById("gloss");
let glossed = null;

function describeWord(word) {
  const reading = /^[ぁ-ヿ]+$/.test(word.word) ? "" : word.reading;
  return element("p", { className: "headword", lang: "ja" }, element("strong", {}, word.word), " ", element("span", {}, reading));
}

function describeRank(word) {
  return word.rank ? `rank ${word.rank.toLocaleString("en")}` : "not in the list";
}

function senseList(senses, start) {
  return element("ol", { start }, ...senses.map(sense => element("li", {}, sense)));
}

function hideGloss() {
  glossed?.classList.remove("open");
  glossed = null;
  gloss.replaceChildren();
}

function showGloss(node) {
  hideGloss();
  glossed = node;
  node.classList.add("open");
  const word = words[node.dataset.number];
  gloss.append(
    describeWord(word),
    word.senses.length ? senseList(word.senses, 1) : element("p", {}, "The glossary has no meaning for it."),
    word.more.length ? element("p", { className: "faint" }, "Also: " + word.more.join(" · ")) : "",
    element("p", { className: "faint" }, `${word.pos} · ${describeRank(word)} · ${counted(word.times, "time")} in ${articles.length > 1 ? "these articles" : "this text"}`));
  placeGloss();
}

/** Puts the box under its word, or over it where the screen ends first. */
function placeGloss() {
  const word = glossed.getBoundingClientRect();
  const margin = 8;
  const left = Math.max(margin, Math.min(word.left, document.documentElement.clientWidth - gloss.offsetWidth - margin));
  const above = word.top - gloss.offsetHeight - 2 * margin;
  const fitsBelow = word.bottom + gloss.offsetHeight + margin < innerHeight;
  gloss.style.left = `${left}px`;
  gloss.style.top = `${scrollY + (fitsBelow || above < 0 ? word.bottom + margin : above)}px`;
}

function toggleGloss(node) {
  if (node === glossed) hideGloss();
  else showGloss(node);
}

document.addEventListener("click", event => {
  const word = event.target.closest(".word");
  if (word) toggleGloss(word);
  else if (!gloss.contains(event.target)) hideGloss();
});

document.addEventListener("keydown", event => {
  if (event.key === "Escape") hideGloss();
  const word = event.target.closest("#article .word, #headline");
  if (!word || event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) {
    const all = [...document.querySelectorAll("#article .word")];
    all[all.indexOf(word) + step]?.focus();
  } else if (word.matches(".word") && (event.key === "Enter" || event.key === " ")) {
    toggleGloss(word);
  } else {
    return;
  }
  event.preventDefault();
});

// An open box follows the keyboard from word to word.
document.addEventListener("focusin", event => {
  if (!glossed || !event.target.matches(":focus-visible")) return;
  if (event.target.matches(".word")) showGloss(event.target);
  else hideGloss();
});

addEventListener("resize", () => glossed && placeGloss());
