// What a typed word may stand for: romaji as kana, and an inflected form as its dictionary form.

const ROMAJI = new Map([["-", "ー"], ["n'", "ん"], ["tsu", "つ"], ["fu", "ふ"], ["shi", "し"], ["chi", "ち"], ["ji", "じ"], ["vu", "ゔ"]]);
for (const [consonant, row] of Object.entries({
  "": "あ い う え お", k: "か き く け こ", g: "が ぎ ぐ げ ご", s: "さ し す せ そ", z: "ざ じ ず ぜ ぞ", t: "た ち つ て と",
  d: "だ ぢ づ で ど", n: "な に ぬ ね の", h: "は ひ ふ へ ほ", b: "ば び ぶ べ ぼ", p: "ぱ ぴ ぷ ぺ ぽ", m: "ま み む め も",
  y: "や い ゆ いぇ よ", r: "ら り る れ ろ", w: "わ うぃ う うぇ を", f: "ふぁ ふぃ ふ ふぇ ふぉ", v: "ゔぁ ゔぃ ゔ ゔぇ ゔぉ",
  sh: "しゃ し しゅ しぇ しょ", ch: "ちゃ ち ちゅ ちぇ ちょ", j: "じゃ じ じゅ じぇ じょ",
})) {
  const kana = row.split(" ");
  [..."aiueo"].forEach((vowel, i) => ROMAJI.set(consonant + vowel, kana[i]));
  if (consonant) [..."auo"].forEach((vowel, i) => ROMAJI.set(`${consonant}y${vowel}`, kana[1][0] + "ゃゅょ"[i]));
}

/** Reads Hepburn, Kunrei and keyboard romaji. Letters that spell no kana are left as they are. */
const kanaOf = (text) =>
  text
    .replace(/[āīūēōâîûêô]/g, (vowel) => `${vowel.normalize("NFD")[0]}-`)
    .replace(/(?<=[a-z-]) (?=[a-z])/g, "")
    .replace(/n['’]|nn(?![aiueoy])|n(?![aiueoy])|m(?=[bpm])/g, "ん")
    .replace(/([b-df-hj-np-tv-z])(?=\1)|t(?=ch)/g, "っ")
    .replace(/[b-df-hj-np-tv-z]{0,2}[aiueo]|-/g, (syllable) => ROMAJI.get(syllable) ?? syllable);

/** The particles は, を and へ are spoken, and so romanized, as wa, o and e. So is the は of こんにちは. */
const asParticle = (kana) => ({ お: "を", え: "へ" })[kana] ?? kana.replace(/わ$/, "は");

/** Writes a number before a counter in kanji, so that 1つ and 一つ, or 20日 and 二十日, are alike. */
const withKanjiNumbers = (text) =>
  text.replace(/(?<![\d.,])[1-9]\d{0,3}(?=[ぁ-ゖ\p{sc=Han}])/gu, (number) =>
    [...number].map((digit, i) => {
      const unit = ["", "十", "百", "千"][number.length - 1 - i];
      return digit === "0" ? "" : (digit === "1" && unit ? "" : "一二三四五六七八九"[digit - 1]) + unit;
    }).join(""));

const LONG_VOWEL =
  /ー|(?<=[うくぐすずつぬふぶぷむゆるゅ])う|(?<=[おこごそぞとどのほぼぽもよろょぉ])[うお]|(?<=[あかがさざただなはばぱまやらわゃぁ])あ|(?<=[いきぎしじちにひびぴみり])い|(?<=[えけげせぜてでねへべぺめれぇ])え/g;
const SOUNDS_ALIKE = {
  づ: "ず", ぢ: "じ", を: "お", てぃ: "ち", でぃ: "じ", んあ: "な", んい: "に", んう: "ぬ", んえ: "ね", んお: "の", んや: "にゃ", んゆ: "にゅ", んよ: "にょ",
};

/** A reading without what romaji often leaves out, so that tokyo finds とうきょう and kinen finds きんえん. */
const roughSound = (kana) =>
  kana.replace(/[づぢを]|[てで]ぃ|ん[あいうえおやゆよ]/g, (sound) => SOUNDS_ALIKE[sound]).replace(LONG_VOWEL, "");

/**
 * A rule [ending, base, from, to] says that a form of the kind `from` with this ending comes from a form of the kind `to`
 * that ends in `base` instead. The kinds are verb, adjective, noun, and a verb's negative stem, masu stem and te form.
 */
const INFLECTIONS = [];
function inflects(endings, base, from, to) {
  for (const ending of endings.split(" ")) INFLECTIONS.push([ending, base, from, to]);
}
for (const [u, a, i, e, o, ...te] of ["うわいえおって", "くかきけこいて", "ぐがぎげごいで", "すさしせそして", "つたちてとって", "ぬなにねのんで", "ぶばびべぼんで", "むまみめもんで", "るらりれろって"]) {
  inflects(a, u, "negative", "verb");
  inflects(i, u, "masu", "verb");
  inflects(te.join(""), u, "te", "verb");
  inflects(`${e}る`, u, "verb", "verb");
  inflects(`${e} ${e}ば ${o}う`, u, "final", "verb");
}
for (const [base, negative, masu, final] of [["する", "し さ せ", "し", "しろ しよう せよ"], ["くる", "こ", "き", "こい こよう"]]) {
  inflects(negative, base, "negative", "verb");
  inflects(masu, base, "masu", "verb");
  inflects(final, base, "final", "verb");
}
inflects("", "る", "negative", "verb");
inflects("", "る", "masu", "verb");
inflects("ろ よう", "る", "final", "verb");
inflects("い", "る", "masu", "verb"); // ください, いらっしゃいます
inflects("て", "", "te", "masu");
inflects("行って", "行く", "te", "verb");
inflects("いって", "いく", "te", "verb");
inflects("ない", "", "adjective", "negative");
inflects("ず ずに ぬ ないで なきゃ", "", "final", "negative");
inflects("れる せる られる させる", "", "verb", "negative");
inflects("ます ました ません ませんでした ましょう まして ながら なさい そう", "", "final", "masu");
inflects("たい やすい にくい", "", "adjective", "masu");
inflects("すぎる", "", "verb", "masu");
for (const [te, ta, contracted] of [["て", "た", "ちゃう"], ["で", "だ", "じゃう"]]) {
  inflects(`${ta} ${ta}ら ${ta}り ${te}も ${te}ください`, te, "final", "te");
  inflects(`${te}いる ${te}る ${te}ある ${te}おく ${te}みる ${te}しまう ${contracted}`, te, "verb", "te");
}
inflects("かった かったら かったり くて く ければ さ そう くありません", "い", "final", "adjective");
inflects("くない", "い", "adjective", "adjective");
inflects("すぎる くなる", "い", "verb", "adjective");
inflects("です", "", "final", "adjective");
inflects("たです", "た", "final", "final");
inflects("する できる", "", "verb", "noun");
inflects("だ な に で です だった でした でしょう だろう なら じゃありません ではありません", "", "final", "noun");
inflects("じゃない ではない", "", "adjective", "noun");

const KIND_OF = { verb: "verb", "i-adjective": "adjective", noun: "noun", "na-adjective": "noun", adverb: "noun" };

/** Stems that end otherwise take no る, which keeps 飲ん and かっ from becoming verbs. */
const RU_VERB_STEM = /[いきぎしじちにひびみりえけげせぜてでねへべめれ\p{sc=Han}]$/u;

/** Every word that the text could be an inflection of, as a map from its spelling to its possible kinds. */
function dictionaryForms(text) {
  const forms = new Map();
  const undo = (form, kind, steps) => {
    for (const [ending, base, from, to] of INFLECTIONS) {
      if (!form.endsWith(ending) || (kind ? kind !== from : from === "negative")) continue;
      const earlier = form.slice(0, form.length - ending.length) + base;
      if (!earlier || (!ending && !RU_VERB_STEM.test(form)) || forms.get(earlier)?.has(to)) continue;
      forms.set(earlier, (forms.get(earlier) ?? new Set()).add(to));
      if (steps < 8) undo(earlier, to, steps + 1);
    }
  };
  undo(text, null, 1);
  forms.delete(text);
  return forms;
}

/** Whether the text is all ending: what may follow the stem of a verb or, as a form of だ or です, a noun. */
const isEnding = (text) =>
  text.length > 1 && text.length < 40 && dictionaryForms(`見${text}`).has(/^(だ|で[^き]|じゃ)/.test(text) ? "見" : "見る");
