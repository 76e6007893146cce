// From a band of words to a picture, on the page or in a file.

const FONT = cssValue("--japanese");
const SMALLEST = 16;
const SMALLEST_READING = 12;
const INKS = [
  { name: "noun", ink: "--indigo", has: (pos) => pos === "noun" },
  { name: "verb", ink: "--vermilion", has: (pos) => pos === "verb" },
  { name: "adjective, adverb", ink: "--pine", has: (pos) => /adjective|adverb/.test(pos) },
  { name: "other", ink: "--ochre", has: () => true },
];

const ruler = html("canvas").getContext("2d");
const fontOf = ({ weight, size }) => `${weight} ${size}px ${FONT}`;

/** A line of text, with its width in ems. */
function measured(text, weight) {
  const font = fontOf({ weight, size: 100 });
  if (ruler.weight !== weight) Object.assign(ruler, { font, weight });
  return { text, weight, ems: ruler.measureText(text).width / 100 };
}

/** A word under its reading. The margins are part of the box, and keep neighbours from reading as one word. */
function boxOf({ word, main, reading }, size) {
  const readingSize = reading.text ? Math.max(SMALLEST_READING, Math.round(size * 0.24)) : 0;
  const margin = 2 + size * 0.06;
  const lines = [
    { ...reading, size: readingSize, baseline: margin + readingSize * 0.88, ink: "--faint" },
    { ...main, size, baseline: margin + readingSize * 1.12 + size * 0.88, ink: INKS.find(({ has }) => has(word.pos)).ink },
  ].filter((line) => line.text);
  const width = largest(lines.map((line) => line.ems * line.size)) + 8 + size * 0.25;
  return { word, lines, width, height: readingSize * 1.12 + size + 2 * margin };
}

/** Sizes follow the logarithm of the count, and the largest that leave the sheet some air are taken. */
function cloudOf(band, sheet, withReadings) {
  const least = band.at(-1).count;
  const spread = band[0].count / least;
  const contrast = Math.min(sheet.contrast, 1.8 * Math.sqrt(spread));
  const mains = band.map((word) => measured(word.word, 700));
  const texts = band.map((word, i) => ({
    word,
    main: mains[i],
    reading: measured(withReadings ? readingIfOther(word) : "", 400),
    scale: spread === 1 ? 1 : contrast ** (Math.log(word.count / least) / Math.log(spread)),
  }));
  const boxesAt = (base) =>
    texts.map((text) => {
      const widest = Math.min(sheet.largest, (sheet.width * 0.9) / (text.main.ems + 0.25));
      return boxOf(text, Math.round(Math.max(SMALLEST, Math.min(base * text.scale, widest))));
    });
  const room = sheet.width * sheet.height * 0.66;
  let base = SMALLEST;
  while (base < sheet.base && sum(boxesAt(base + 1).map((box) => box.width * box.height)) <= room) base++;
  return layOut(boxesAt(base), sheet);
}

/** textLength holds each line to its measured width, so words stay apart where the picture is opened with other fonts. */
function cloudNodes(cloud, colourOf) {
  const textNode = (box, line) =>
    svg("text", {
      x: box.x, y: (box.y + line.baseline).toFixed(1), "font-size": line.size, "font-weight": line.weight,
      textLength: (line.ems * line.size).toFixed(1), lengthAdjust: "spacingAndGlyphs", fill: colourOf(line.ink),
    }, line.text);
  return cloud.boxes.map(({ word, ...box }) =>
    svg("g", { "data-rank": word.rank, "text-anchor": "middle" },
      svg("title", {}, `${word.word} (${word.reading}): rank ${whole(word.rank)}, ${counted(word.count, "time")}`),
      ...box.lines.map((line) => textNode(box, line))));
}

const BORDER = 32;

/** The cloud with a border, and its caption in the bottom one. */
function framed(cloud, caption) {
  const width = cloud.width + 2 * BORDER;
  const height = cloud.height + 2.5 * BORDER;
  return { width, height, caption: { text: caption, x: width / 2, y: height - BORDER / 2, size: 12, weight: 400 } };
}

function svgFile(cloud, text) {
  const { width, height, caption } = framed(cloud, text);
  const picture = svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, lang: "ja" },
    svg("rect", { width, height, fill: cssValue("--card") }),
    svg("g", { transform: `translate(${BORDER} ${BORDER})` }, ...cloudNodes(cloud, inkColours())),
    svg("text", { x: caption.x, y: caption.y, "font-size": caption.size, "text-anchor": "middle", fill: cssValue("--faint") }, text));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** Twice the size on the page where it can be: Safari draws nothing on a canvas of over 16.7 million pixels. */
function pngFile(cloud, text) {
  const { width, height, caption } = framed(cloud, text);
  const scale = Math.min(2, Math.sqrt(16e6 / (width * height)), 32000 / height);
  const canvas = html("canvas", { width: Math.floor(width * scale), height: Math.floor(height * scale), lang: "ja" });
  const pen = canvas.getContext("2d");
  const colourOf = inkColours();
  const write = (line, x, y) =>
    Object.assign(pen, { font: fontOf(line), fillStyle: colourOf(line.ink), textAlign: "center" }).fillText(line.text, x, y);
  pen.scale(scale, scale);
  pen.fillStyle = cssValue("--card");
  pen.fillRect(0, 0, width, height);
  for (const box of cloud.boxes) box.lines.forEach((line) => write(line, BORDER + box.x, BORDER + box.y + line.baseline));
  write({ ...caption, ink: "--faint" }, caption.x, caption.y);
  return new Promise((done) => canvas.toBlob(done));
}

/** A file cannot refer to the page's styles, so it gets the colours as they are now, light or dark. */
function inkColours() {
  const colours = new Map(["--faint", ...INKS.map(({ ink }) => ink)].map((ink) => [ink, cssValue(ink)]));
  return (ink) => colours.get(ink);
}
