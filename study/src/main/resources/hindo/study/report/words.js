// The list: its rows, its search and its filter.

const words = data.words.map(
  ([rank, word, reading, pos, wordClass, count, perMillion, documents, sites, dispersion, studyRank, ...spellings]) => ({
    rank, word, reading, pos, count, perMillion, documents, sites, dispersion, studyRank, spellings,
    isPlace: wordClass === "place",
  }),
);

const readingIfOther = (word) => (folded(word.word) === word.reading ? "" : word.reading);

const wordTable = new PagedTable(byId("word-table"), {
  noun: "word",
  pageSize: 25,
  whenEmpty: `Nothing matches among these ${counted(words.length, "word")}. words.tsv has every study word.`,
  columns: [
    { ...numberColumn("Rank", (word) => word.rank), class: "number faint", ascending: true },
    {
      title: "Word", class: "word", lang: "ja", key: (word) => word.word,
      cell: (word) => [html("span", {}, word.word), html("small", {}, readingIfOther(word))],
    },
    { title: "Reading", class: "reading", lang: "ja", key: (word) => word.reading, cell: (word) => word.reading },
    {
      title: "Part of speech", class: "faint", key: (word) => word.pos,
      cell: (word) => (word.isPlace ? `${word.pos}, place` : word.pos),
    },
    numberColumn("Count", (word) => word.count),
    numberColumn("Per million", (word) => word.perMillion, withDecimals(2)),
    numberColumn("Articles", (word) => word.documents),
    numberColumn("Sites", (word) => word.sites),
    words.some((word) => word.dispersion !== null) && numberColumn("Dispersion", (word) => word.dispersion, withDecimals(3)),
    { ...numberColumn("Study rank", (word) => word.studyRank), ascending: true },
    {
      title: "Spellings", class: "spellings", lang: "ja",
      cell: (word) => word.spellings.map(([text, count]) => html("span", {}, text, html("small", {}, whole(count)))),
    },
  ].filter(Boolean),
});

/** Worked out at the first search, which keeps it out of the time that the page takes to open. */
const searchTerms = (word) =>
  (word.terms ??= [word.word, word.reading, ...word.spellings.map(([text]) => text)].map(folded));

/** Exact matches come first, so that き finds 木 before every word that has a き in it. */
function matching(candidates, typed) {
  const query = folded(typed).trim();
  if (!query) return candidates;
  const rank = Number(query.replaceAll(",", ""));
  const isExact = (word) => word.rank === rank || searchTerms(word).includes(query);
  const isPartial = (word) => !isExact(word) && searchTerms(word).some((term) => term.includes(query));
  return [...candidates.filter(isExact), ...candidates.filter(isPartial)];
}

function filterWords() {
  const pos = byId("word-pos").value;
  wordTable.show(matching(words.filter((word) => !pos || word.pos === pos), byId("word-search").value));
}

function lookUp(word) {
  byId("word-search").value = word.word;
  byId("word-pos").value = "";
  filterWords();
  byId("words").scrollIntoView();
}

function offerPartsOfSpeech() {
  const counts = new Map();
  for (const { pos } of words) counts.set(pos, (counts.get(pos) ?? 0) + 1);
  const options = [...counts].sort((a, b) => b[1] - a[1]).map(([pos, n]) => new Option(`${pos} (${whole(n)})`, pos));
  byId("word-pos").append(new Option("All parts of speech", ""), ...options);
}

offerPartsOfSpeech();
byId("word-search").addEventListener("input", filterWords);
byId("word-pos").addEventListener("change", filterWords);
filterWords();
