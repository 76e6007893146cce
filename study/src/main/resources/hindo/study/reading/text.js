// Draws an article's text from its words, phrases and ruby.
const wordOf = new WeakMap();

function spansOf(flat, describe) {
  const spans = [];
  for (let i = 0; i < flat.length; i += 3) spans.push({ begin: flat[i], end: flat[i + 1], ...describe(flat[i + 2]) });
  return spans;
}

/** What can be tapped, in order. Each has its glosses, its neighbour if they touch, and any phrase that it is in. */
function wordsOf(article, glosses) {
  const words = [];
  for (const span of spansOf(article.words, number => ({ glosses: [glosses[number]], nodes: [] }))) {
    const last = words.at(-1);
    if (last?.begin === span.begin) {
      last.glosses.push(...span.glosses);
    } else {
      if (last?.end === span.begin) last.next = span;
      words.push(span);
    }
  }
  for (const phrase of spansOf(article.phrases, number => ({ gloss: glosses[number], words: [] }))) {
    for (let i = firstThat(words, word => word.end > phrase.begin); words[i]?.begin < phrase.end; i++) {
      phrase.words.push(Object.assign(words[i], { phrase }));
    }
  }
  return words;
}

function drawWord(word, fill) {
  // An idiom has a particle in it. A reader who has all its words would not think of tapping it.
  const node = fill(element("span", { className: word.phrase?.words.some(part => !part.glosses[0].key) ? "word idiom" : "word", tabIndex: -1 }));
  word.nodes.push(node);
  wordOf.set(node, word);
  return node;
}

function drawRuby(ruby, fill) {
  const node = fill(element("ruby", ruby.isNeeded ? { className: "needed" } : {}));
  node.append(element("rt", {}, ruby.reading));
  return node;
}

/** Fills a node with a stretch of text. A layer's spans lie outside those of later layers, and cut them if need be. */
function fillText(node, text, begin, end, [layer, ...inner]) {
  if (begin >= end) return node;
  if (!layer) {
    node.append(text.slice(begin, end));
    return node;
  }
  let at = begin;
  for (let span; (span = layer.spans[layer.next])?.begin < end; layer.next++) {
    const [from, to] = [Math.max(at, span.begin), Math.min(end, span.end)];
    if (from < to) {
      fillText(node, text, at, from, inner);
      node.append(layer.draw(span, child => fillText(child, text, from, to, inner)));
      at = to;
    }
    if (span.end > end) break;
  }
  return fillText(node, text, at, end, inner);
}

/** Makes a paragraph or heading of each line that is not blank. */
function drawLines(article, words) {
  const rubies = [...spansOf(article.ruby, reading => ({ reading })), ...spansOf(article.neededRuby, reading => ({ reading, isNeeded: true }))]
    .sort((one, other) => one.begin - other.begin);
  const isInOneWord = ruby => {
    const word = words[firstThat(words, one => one.end > ruby.begin)];
    return word?.begin <= ruby.begin && ruby.end <= word.end;
  };
  const layers = [
    { spans: rubies.filter(ruby => !isInOneWord(ruby)), draw: drawRuby, next: 0 },
    { spans: words, draw: drawWord, next: 0 },
    { spans: rubies.filter(isInOneWord), draw: drawRuby, next: 0 },
  ];
  const headings = new Set(article.headings);
  return [...article.text.matchAll(/.+/g)].filter(([line]) => line.trim()).map(({ 0: line, index: begin }) => {
    const node = fillText(element(headings.has(begin) ? "h2" : "p", {}), article.text, begin, begin + line.length, layers);
    return { begin, text: line.trim(), isHeading: headings.has(begin), node };
  });
}

function underlineUnknown(words) {
  for (const word of words) {
    const lacks = word.glosses.some(isUnknown);
    if (lacks === Boolean(word.isUnknown)) continue;
    word.isUnknown = lacks;
    for (const node of word.nodes) node.classList.toggle("unknown", lacks);
    Object.assign(word.nodes[0] ?? {}, { tabIndex: lacks ? 0 : -1, role: lacks ? "button" : null });
  }
}
