// Draws an article's text. ReadingData.java describes the data. Text only ever enters the page as text nodes.
const { words, articles } = JSON.parse(document.getElementById("data").textContent);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function drawPiece(piece) {
  if (typeof piece === "string") return piece;
  if (typeof piece[0] === "string") return element("ruby", {}, piece[0], element("rt", {}, piece[1]));
  const [number, ...pieces] = piece;
  const properties = words[number].known
    ? { className: "word", tabIndex: -1 }
    : { className: "word unknown", tabIndex: 0, role: "button" };
  const word = element("span", properties, ...pieces.map(drawPiece));
  word.dataset.number = number;
  return word;
}

/** Makes a paragraph of each line that is not blank. */
function drawParagraphs(pieces) {
  const paragraphs = [element("p", {})];
  for (const piece of pieces) {
    const [first, ...lines] = typeof piece === "string" ? piece.split("\n") : [drawPiece(piece)];
    paragraphs.at(-1).append(first);
    for (const line of lines) paragraphs.push(element("p", {}, line));
  }
  return paragraphs.filter(paragraph => paragraph.textContent.trim());
}
