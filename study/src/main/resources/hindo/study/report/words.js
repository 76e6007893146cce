// The list: its rows and its columns.

const words = data.words.map(
  ([rank, word, reading, pos, wordClass, count, perMillion, documents, sites, dispersion, studyRank, otherSpellings, ...spellings]) => ({
    rank, word, reading, pos, count, perMillion, documents, sites, dispersion, studyRank, otherSpellings, spellings,
    isPlace: wordClass === "place",
  }),
);

const readingIfOther = (word) => (folded(word.word) === word.reading ? "" : word.reading);

const wordTable = new PagedTable(byId("word-table"), {
  noun: "word",
  pageSize: 25,
  whenEmpty: "No row to show.",
  columns: [
    { ...numberColumn("Rank", (word) => word.rank), class: "number faint", ascending: true },
    {
      title: "Word", class: "word", lang: "ja", key: (word) => word.word,
      cell: (word) => [html("span", {}, word.word), html("small", { "data-pos": word.pos }, readingIfOther(word))],
    },
    { title: "Reading", class: "reading", lang: "ja", key: (word) => word.reading, cell: (word) => word.reading },
    {
      title: "Part of speech", class: "pos faint", key: (word) => word.pos,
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

function offerPartsOfSpeech() {
  const counts = new Map();
  for (const { pos } of words) counts.set(pos, (counts.get(pos) ?? 0) + 1);
  const options = [...counts].sort((a, b) => b[1] - a[1]).map(([pos, n]) => new Option(`${pos} (${whole(n)})`, pos));
  byId("word-pos").append(new Option("All parts of speech", ""), ...options);
}

offerPartsOfSpeech();
