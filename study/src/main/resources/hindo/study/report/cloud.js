// The cloud's controls.

const BAND = 50;

// There are a few fixed sheets, scaled to the window, so that a cloud is the same on every laptop and on every phone.
// The widest that fits is taken, so that text is never scaled down.
// No word is set above the largest size, nor the rarest above the base; contrast bounds the ratio of the two.
const SHEETS = [
  { width: 1040, height: 460, largest: 132, base: 35, contrast: 4.6 },
  { width: 700, height: 460, largest: 104, base: 30, contrast: 4 },
  { width: 440, height: 480, largest: 80, base: 26, contrast: 3.4 },
  { width: 264, height: 520, largest: 60, base: 22, contrast: 3 },
];

const shown = { first: 1, last: Math.min(BAND, words.length), sheet: null, cloud: null };
const rankRange = ({ first, last }) => `${whole(first)}–${whole(last)}`;

function drawCloud() {
  const band = words.slice(shown.first - 1, shown.last);
  const cloud = (shown.cloud = cloudOf(band, shown.sheet, byId("cloud-readings").checked));
  filled(byId("cloud"), { viewBox: `0 0 ${cloud.width} ${cloud.height}`, "aria-label": `Ranks ${rankRange(shown)}` }, [])
    .replaceChildren(...cloudNodes(cloud, (ink) => `var(${ink})`));
  // The cloud is one stop for the Tab key, and the arrow keys move within it.
  [...byId("cloud").children].forEach((node, i) => filled(node, { role: "link", tabindex: i ? -1 : 0 }, []));
  const [most, least] = [band[0].count, band.at(-1).count];
  const times = most === least ? counted(most, "time") : `${whole(least)} to ${whole(most)} times`;
  byId("cloud-caption").textContent = `Ranks ${rankRange(shown)}, each seen ${times}`;
  byId("band-first").value = shown.first;
  byId("band-last").value = shown.last;
  for (const button of byId("bands").children) button.setAttribute("aria-pressed", button.value === rankRange(shown));
}

/** An end that is missing is taken to be a band's length from the other. */
function chooseBand(one, other) {
  const first = one || (other ? other - BAND + 1 : 1);
  const asked = [first, other || first + BAND - 1].map(Math.round);
  byId("band-hint").textContent = Math.max(...asked) > words.length ? whyNoFurther() : "";
  if (Math.min(...asked) > words.length) return;
  const ends = asked.map((rank) => clamp(rank, 1, words.length));
  Object.assign(shown, { first: Math.min(...ends), last: Math.max(...ends) });
  drawCloud();
}

function whyNoFurther() {
  return words.length === data.studyWords
    ? `The ranks end at ${whole(words.length)}, which is all the study words that this corpus has.`
    : `This page has ranks 1 to ${whole(words.length)} only. All ${whole(data.studyWords)} are in words.tsv, ` +
      `and a count with a larger --top puts up to ${whole(data.mostListed)} here.`;
}

function pick({ target }) {
  const rank = target.closest("[data-rank]")?.dataset.rank;
  if (rank) reveal(words[rank - 1]);
}

function onCloudKey(event) {
  const { target: node, key } = event;
  const [next, previous] = [node.nextSibling ?? node, node.previousSibling ?? node];
  const { firstChild, lastChild } = byId("cloud");
  const to = { ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous, Home: firstChild, End: lastChild }[key];
  if (event.altKey || event.metaKey || (!to && key !== "Enter" && key !== " ")) return;
  event.preventDefault();
  if (!to) return pick(event);
  node.setAttribute("tabindex", -1);
  filled(to, { tabindex: 0 }, []).focus();
}

function offerBands() {
  const firsts = [1, BAND + 1, 2 * BAND + 1].filter((first) => first <= words.length);
  const bands = firsts.map((first) => ({ first, last: Math.min(first + BAND - 1, words.length) }));
  if (words.length > BAND) bands.push({ first: words.length - BAND + 1, last: words.length, name: `Last ${BAND}` });
  for (const band of bands) {
    const button = html("button", { value: rankRange(band) }, band.name ?? rankRange(band));
    button.addEventListener("click", () => chooseBand(band.first, band.last));
    byId("bands").append(button);
  }
}

async function saveCloud(extension, fileOf) {
  const mark = byId("partial") ? " of a PARTIAL list" : "";
  const download = `hindo-${shown.first}-${shown.last}.${extension}`;
  const href = URL.createObjectURL(await fileOf(shown.cloud, `Ranks ${rankRange(shown)}${mark} · Hindo`));
  html("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function startClouds() {
  offerBands();
  for (const { name, ink } of INKS) {
    byId("cloud-key").appendChild(html("span", {}, name)).style.setProperty("--dot", `var(${ink})`);
  }
  byId("band").addEventListener("submit", (event) => {
    event.preventDefault();
    chooseBand(byId("band-first").valueAsNumber, byId("band-last").valueAsNumber);
  });
  byId("cloud-readings").addEventListener("change", drawCloud);
  byId("save-png").addEventListener("click", () => saveCloud("png", pngFile));
  byId("save-svg").addEventListener("click", () => saveCloud("svg", svgFile));
  byId("cloud").addEventListener("click", pick);
  byId("cloud").addEventListener("keydown", onCloudKey);
  keepControls("cloud-readings");
  const band = kept("band", () => ({ first: shown.first, last: shown.last }));
  if (band?.last <= words.length) Object.assign(shown, band);
  atEachWidth(byId("cloud"), (width) => {
    const sheet = SHEETS.find((one) => one.width <= width) ?? SHEETS.at(-1);
    if (sheet === shown.sheet) return;
    shown.sheet = sheet;
    drawCloud();
  });
}

if (words.length) startClouds();
else byId("clouds").hidden = true;
