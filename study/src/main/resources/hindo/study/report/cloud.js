// The cloud's controls.

const BAND = 50;

// Two fixed sheets, scaled to the window, so that a cloud is the same on every laptop and on every phone.
// No word is set above the largest size, nor the rarest above the base; contrast bounds the ratio of the two.
const WIDE_SHEET = { width: 1040, height: 460, largest: 132, base: 35, contrast: 4.6 };
const NARROW_SHEET = { width: 360, height: 500, largest: 76, base: 26, contrast: 3.4 };

const shown = { first: 1, last: Math.min(BAND, words.length), sheet: null, cloud: null };
const rankRange = ({ first, last }) => `${whole(first)}–${whole(last)}`;

function drawCloud() {
  const band = words.slice(shown.first - 1, shown.last);
  const cloud = (shown.cloud = cloudOf(band, shown.sheet, byId("cloud-readings").checked));
  const label = `Ranks ${rankRange(shown)}: ${band.slice(0, 2 * BAND).map((word) => word.word).join("、")}`;
  filled(byId("cloud"), { viewBox: `0 0 ${cloud.width} ${cloud.height}`, "aria-label": label }, [])
    .replaceChildren(...cloudNodes(cloud, (ink) => `var(${ink})`));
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
  const ends = [first, other || first + BAND - 1].map((rank) => clamp(Math.round(rank), 1, words.length));
  Object.assign(shown, { first: Math.min(...ends), last: Math.max(...ends) });
  drawCloud();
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
  byId("cloud").addEventListener("click", ({ target }) => {
    const rank = target.closest("[data-rank]")?.dataset.rank;
    if (rank) lookUp(words[rank - 1]);
  });
  atEachWidth(byId("cloud"), (width) => {
    const sheet = width < 560 ? NARROW_SHEET : WIDE_SHEET;
    if (sheet === shown.sheet) return;
    shown.sheet = sheet;
    drawCloud();
  });
}

if (words.length) startClouds();
else byId("clouds").hidden = true;
