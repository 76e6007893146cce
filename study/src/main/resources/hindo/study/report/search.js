// Finds a typed word in the list or, if it is not there, says why.

const MATCHES = ["written", "exact", "spelling", "inflected", "sound", "partial"];
const closeness = (match) => -MATCHES.indexOf(match.how);
const isExact = ({ how }) => how === "written" || how === "exact";
const termOf = (text) => withKanjiNumbers(folded(text));

/** The terms of a word are worked out at the first search, which keeps them out of the time that the page takes to open. */
const termsOf = (word) =>
  (word.terms ??= {
    own: [word.word.replaceAll("〜", ""), word.reading, ...word.spellings.map(([text]) => text)].map(termOf),
    others: word.otherSpellings.map(termOf),
    sound: roughSound(word.reading),
  });

class Query {
  constructor(typed) {
    this.typed = typed.trim();
    this.text = termOf(this.typed).replace(/^[〜~-](?=\p{L})/u, "");
    this.kana = kanaOf(this.text);
    this.isRomaji = this.kana !== this.text;
    this.rank = /^[\d,]+$/.test(this.text) ? Number(this.text.replaceAll(",", "")) : null;
    // Hiragana and romaji may stand for any word of that sound. Kanji, katakana and capitals choose a spelling.
    this.spelling = /[\p{sc=Han}\p{sc=Katakana}]|\p{Lu}{2}/u.test(typed) ? this.typed.normalize("NFKC") : null;
    this.particle = this.isRomaji ? asParticle(this.kana) : this.kana;
    this.sound = roughSound(this.kana);
    this.forms = dictionaryForms(this.kana.slice(0, 40));
    // Half a syllable, as in tabem, is ignored until the rest is typed.
    this.start = this.kana.replace(/(?<=^[ぁ-わ][ぁ-ー]*)[a-z]{1,2}$/, "");
  }

  /** The best way in which a word matches, as one of MATCHES, or undefined. */
  match(word) {
    const { own, others, sound } = termsOf(word);
    // A noun of one kana is no base, or ので would be a form of 野.
    const isBase = (term) => this.forms.get(term)?.has(KIND_OF[word.pos]) && !/^[ぁ-ん]$/.test(term);
    if (word.rank && word.rank === this.rank) return "written";
    if (own.includes(this.text) || own.includes(this.kana)) return this.#timesWritten(word) ? "written" : "exact";
    if (word.reading === this.particle && ["particle", "conjunction", "interjection"].includes(word.pos)) return "exact";
    if (others.includes(this.text)) return "spelling";
    if (own.some(isBase) || others.some(isBase)) return "inflected";
    if (sound && sound === this.sound) return "sound";
    if (own.some((term) => term.includes(this.text) || term.includes(this.start))) return "partial";
  }

  #timesWritten = (word) => word.spellings.find(([text]) => text === this.spelling)?.[1];

  /** The words that match, the closest first and then the commonest. So き finds 木 before every word that has a き in it. */
  among(candidates) {
    const found = [];
    for (const word of candidates) {
      const how = this.match(word);
      if (how) found.push({ word, how, count: (how === "written" && this.#timesWritten(word)) || word.count });
    }
    return found.sort((a, b) => closeness(b) - closeness(a) || b.count - a.count);
  }
}

/** The words that the page knows of but does not list, one to a line: the rarer study words by rank, then the others. */
function readUnlisted() {
  return byId("unlisted").textContent.split("\n").filter(Boolean).map((line, index) => {
    const [numbers, reading, ...texts] = line.split("\t");
    const [kind, ...counts] = numbers.split(" ").map(Number);
    const [pos, wordClass] = data.unlisted.kinds[kind].split(" ");
    return {
      word: texts[0], reading: reading || folded(texts[0]), pos, wordClass, count: sum(counts),
      rank: index < data.unlisted.study ? words.length + index + 1 : null,
      spellings: counts.map((count, i) => [texts[i], count]), otherSpellings: texts.slice(counts.length),
    };
  });
}

let unlistedWords;
const unlisted = () => (unlistedWords ??= readUnlisted());
const isNounWithEnding = ({ word, how }) => how === "inflected" && KIND_OF[word.pos] === "noun";
const isGrammar = (word) => word.wordClass === "grammar";
const japanese = (text) => html("b", { lang: "ja" }, text);
const named = (word) => japanese(readingIfOther(word) ? `${word.word} (${word.reading})` : word.word);
const listedWords = `the ${counted(words.length, "word")} that this page lists`;

function whyUnlisted(word, isSecondSense) {
  if (word.rank) return [named(word), ` has rank ${whole(word.rank)}, past ${listedWords}. It is in words.tsv. `];
  const what = { name: "a name", numeral: "a numeral", latin: "a word in Latin letters", grammar: "a grammar word" }[word.wordClass];
  const is = isSecondSense && what ? `is also ${what}, and as that` : `is ${what ?? "not in the dictionary"}, so`;
  return [named(word), ` ${is} it is no study word. It is in other-words.tsv. `];
}

function whyUnknown(query) {
  const { study, other } = data.unlisted;
  const rarer = data.studyWords + data.otherWords - words.length - study - other;
  if (query.rank > data.studyWords) return [`No word has that rank: the corpus has ${counted(data.studyWords, "study word")}.`];
  if (query.rank > words.length) return [`That rank is past ${listedWords}. It is in words.tsv.`];
  return [japanese(query.typed), rarer > 0
    ? ` is not among the commoner words of this corpus. The ${counted(rarer, "rarest word")} can be found only in words.tsv and other-words.tsv.`
    : " was not counted as a word in this corpus.", " If it is a phrase or a compound, search for its parts, or count it with ", html("code", {}, "hindo word"), "."];
}

/** Says so if the text is no one word but grammar all the same: an ending such as ました, or two words such as には. */
function whyGrammar(query, matches) {
  if (matches.some((match) => isExact(match) && (isGrammar(match.word) || words.includes(match.word)))) return [];
  if (isEnding(query.kana)) return [japanese(query.kana), " is grammar, an ending of other words, so it is no study word. "];
  if (matches.some((match) => match.how !== "sound" && match.word.wordClass !== "name" && !isNounWithEnding(match))) return [];
  const grammar = new Set(unlisted().filter(isGrammar).map(({ word }) => word));
  for (let cut = 1; cut < Math.min(query.particle.length, 10); cut++) {
    const [first, second] = [query.particle.slice(0, cut), query.particle.slice(cut)];
    if (grammar.has(first) && (grammar.has(second) || isEnding(second))) {
      return [japanese(query.particle), " can be read as grammar, ", japanese(`${first} + ${second}`), ", which is no study word. "];
    }
  }
  return [];
}

/** What the typed text is to the closest of some matches, unless it is plainly that word. */
function howFound(query, matches, verb) {
  const relation = { inflected: "a form of", spelling: "another spelling of" }[matches[0]?.how];
  const isAlike = (match) => match.how === matches[0].how && isNounWithEnding(match) === isNounWithEnding(matches[0]);
  const bases = matches.filter(isAlike).slice(0, 3).flatMap(({ word }) => [" or ", named(word)]);
  return relation ? [japanese(query.typed), ` ${verb} ${relation} `, ...bases.slice(1), ". "] : [];
}

/** Whether a word that is not listed may be the one meant, although a listed one matches too. */
function rivals(other, listed) {
  if (other.how === "exact" && isGrammar(other.word)) return true;
  const lead = other.word.wordClass === "latin" && other.how !== "written" ? 0 : closeness(other) - closeness(listed);
  return lead > 0 || (lead === 0 && other.count > listed.count);
}

/** Few numbers make one word with their counter, as 一つ and 二人 do. */
function whyNumberIsApart(query) {
  const counter = query.text.match(/^[\d,.一二三四五六七八九十百千万]+(.*)$/)?.[1];
  const isListed = counter && words.some((word) => word.word === counter);
  return isListed ? ["A number is mostly counted apart from the word after it, so search for ", japanese(counter), ". "] : [];
}

/** Sentences on what a search found, and on what it could not show. `found` ignores the filter, and `pos` is the filter. */
function explain(query, found, pos) {
  const isWhole = ({ how }) => how !== "partial";
  const [best] = found;
  const listed = found.find(isWhole);
  const others = query.among(unlisted()).filter(isWhole);
  const other = others.find((one) => !listed || rivals(one, listed));
  const grammar = whyGrammar(query, [...found.filter(isWhole), ...others]);
  const shown = found.filter(({ word }) => !pos || word.pos === pos);
  const isSecondSense = other && listed && isExact(listed) && (listed.count > other.count || listed.word.word === other.word.word);
  const ofOther = other && !(grammar.length && isEnding(query.kana)) ? whyUnlisted(other.word, isSecondSense) : [];
  const isSecond = grammar.length > 0 || other?.count > listed?.count;
  let ofListed = other && isGrammar(other.word) ? [] : howFound(query, shown, isSecond ? "can also be" : "is");
  if (best && shown[0]?.how !== best.how) ofListed = [named(best.word), ` is listed as ${best.word.pos}, so the filter for ${pos} hides it. `];
  const ofNumber = listed || other?.how === "written" ? [] : whyNumberIsApart(query);
  const said = [...ofNumber, ...grammar, ...(isSecond ? [...ofOther, ...ofListed] : [...ofListed, ...ofOther])];
  return said.length || listed || (best && !query.rank) ? said : whyUnknown(query);
}

function filterWords() {
  const pos = byId("word-pos").value;
  const query = new Query(byId("word-search").value);
  const found = query.text ? query.among(words) : words.map((word) => ({ word }));
  const groups = new Map(found.map(({ word, how }) => [word, MATCHES.indexOf(how)]));
  wordTable.show([...groups.keys()].filter((word) => !pos || word.pos === pos), (word) => groups.get(word));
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
