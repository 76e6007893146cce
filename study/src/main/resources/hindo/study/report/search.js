// Finds a typed word in the list or, if it is not there, says why.

const MATCHES = ["exact", "spelling", "inflected", "sound", "partial"];

/** The terms of a word are worked out at the first search, which keeps them out of the time that the page takes to open. */
const termsOf = (word) =>
  (word.terms ??= {
    own: [word.word.replaceAll("〜", ""), word.reading, ...word.spellings.map(([text]) => text)].map(folded),
    others: word.otherSpellings.map(folded),
    sound: roughSound(word.reading),
  });

class Query {
  constructor(typed) {
    this.typed = typed.trim();
    this.text = folded(this.typed);
    this.kana = kanaOf(this.text);
    this.rank = /^[\d,]+$/.test(this.text) ? Number(this.text.replaceAll(",", "")) : null;
    this.sound = roughSound(this.kana);
    this.forms = dictionaryForms(this.kana.slice(0, 40));
    // Half a syllable, as in tabem, is ignored until the rest is typed.
    this.start = this.kana.replace(/(?<=^[ぁ-わ][ぁ-ー]*)[a-z]{1,2}$/, "");
  }

  /** The best way in which a word matches, as one of MATCHES, or undefined. */
  match(word) {
    const { own, others, sound } = termsOf(word);
    const isBase = (term) => this.forms.get(term)?.has(KIND_OF[word.pos]);
    if ((word.rank && word.rank === this.rank) || own.includes(this.text) || own.includes(this.kana)) return "exact";
    if (others.includes(this.text)) return "spelling";
    if (own.some(isBase) || others.some(isBase)) return "inflected";
    if (sound && sound === this.sound) return "sound";
    if (own.some((term) => term.includes(this.text) || term.includes(this.start))) return "partial";
  }

  /** The words that match, each with how, the best matches first. So き finds 木 before every word that has a き in it. */
  among(candidates) {
    return candidates
      .map((word) => ({ word, how: this.match(word) }))
      .filter(({ how }) => how)
      .sort((a, b) => MATCHES.indexOf(a.how) - MATCHES.indexOf(b.how));
  }
}

/** The words that the page knows of but does not list, one to a line: the rarer study words by rank, then the others. */
class UnlistedWords {
  lines = byId("unlisted").textContent.split("\n");
  foldedLines = folded(byId("unlisted").textContent).split("\n");

  at(index) {
    const [kind, reading, ...spellings] = this.lines[index].split("\t");
    const [pos, wordClass] = data.unlisted.kinds[kind].split(" ");
    const rank = index < data.unlisted.study ? words.length + index + 1 : null;
    const word = spellings[0];
    return { word, reading: reading || folded(word), pos, wordClass, rank, spellings: spellings.map((text) => [text]), otherSpellings: [] };
  }

  /** The words that the query names in full. */
  find(query) {
    const index = query.rank - words.length - 1;
    if (index >= 0 && index < data.unlisted.study) return [{ word: this.at(index), how: "exact" }];
    const terms = [query.text, query.kana, ...query.forms.keys()].map((term) => term.replace(/[^\p{L}\p{N}]/gu, "\\$&"));
    const wanted = new RegExp(`\t(${terms.join("|")})(\t|$)`);
    const found = this.foldedLines.flatMap((line, i) => (wanted.test(line) ? [this.at(i)] : []));
    return query.among(found).filter(({ how }) => how !== "partial");
  }
}

let unlistedWords;
const japanese = (text) => html("b", { lang: "ja" }, text);
const named = (word) => japanese(readingIfOther(word) ? `${word.word} (${word.reading})` : word.word);
const listedWords = `the ${counted(words.length, "word")} that this page lists`;

function whyUnlisted(word) {
  if (word.rank) return [named(word), ` has rank ${whole(word.rank)}, past ${listedWords}. It is in words.tsv. `];
  const what = { name: "a name", numeral: "a numeral", latin: "a word in Latin letters", grammar: "a grammar word" }[word.wordClass];
  return [named(word), ` is ${what ?? "not in the dictionary"}, so it is no study word. It is in other-words.tsv. `];
}

function whyUnknown(query) {
  const { study, other } = data.unlisted;
  const rarer = data.studyWords + data.otherWords - words.length - study - other;
  if (query.rank > data.studyWords) return [`No word has that rank: the corpus has ${counted(data.studyWords, "study word")}.`];
  if (query.rank > words.length) return [`That rank is past ${listedWords}. It is in words.tsv.`];
  return [japanese(query.typed), rarer > 0
    ? ` is not among the commoner words of this corpus. The ${counted(rarer, "rarest word")} can be found only in words.tsv and other-words.tsv.`
    : " was not counted as a word in this corpus.", " If it is a phrase or a compound, search for its parts."];
}

/** Sentences on what a search found, and on what it could not show. `found` ignores the filter, and `pos` is the filter. */
function explain(query, found, pos) {
  const [best] = found;
  const shownBest = found.find(({ word }) => !pos || word.pos === pos);
  const said = [];
  if (best && shownBest?.how !== best.how) {
    said.push(named(best.word), ` is listed as ${best.word.pos}, so the filter for ${pos} hides it. `);
  } else if (shownBest?.how === "inflected" || shownBest?.how === "spelling") {
    const bases = found.filter(({ how }) => how === shownBest.how).slice(0, 3).flatMap(({ word }) => [" or ", named(word)]);
    said.push(japanese(query.typed), shownBest.how === "spelling" ? " is another spelling of " : " is a form of ", ...bases.slice(1), ". ");
  }
  const isSpelled = ({ word }) => word.spellings.some(([text]) => text.normalize("NFKC") === query.typed.normalize("NFKC"));
  if (best && (found.some(isSpelled) || best.word.rank === query.rank)) return said;
  const isListed = best && !["sound", "partial"].includes(best.how);
  const unlisted = (unlistedWords ??= new UnlistedWords()).find(query);
  // Beside a word that is listed, only one that is spelt just as it was typed is worth a mention: the particle は beside 歯.
  const worthTelling = unlisted.find(isSpelled) ?? (isListed ? undefined : unlisted[0]);
  if (worthTelling) said.push(...whyUnlisted(worthTelling.word));
  return said.length || best ? said : whyUnknown(query);
}

function filterWords() {
  const pos = byId("word-pos").value;
  const query = new Query(byId("word-search").value);
  const found = query.text ? query.among(words) : words.map((word) => ({ word }));
  wordTable.show(found.map(({ word }) => word).filter((word) => !pos || word.pos === pos));
  byId("word-hint").replaceChildren(...(query.text ? explain(query, found, pos) : []));
}

/** Shows a word's own row, in whatever order the table is. */
function reveal(word) {
  byId("word-search").value = byId("word-pos").value = "";
  filterWords();
  wordTable.reveal(word);
}

byId("word-search").addEventListener("input", filterWords);
byId("word-pos").addEventListener("change", filterWords);
keepControls("word-search", "word-pos");
filterWords();
wordTable.keepView();
