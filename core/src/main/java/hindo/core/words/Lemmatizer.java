package hindo.core.words;

import hindo.core.words.sudachi.Tokenizer;
import hindo.core.words.sudachi.Tokenizer.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which word a dictionary entry belongs to, starting from Sudachi's normalized form. */
final class Lemmatizer {
    static final Set<String> WORDS_TAGGED_AS_NAMES = RuleTables.set("word-tagged-as-name");

    private static final String VOICED = "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ";
    private static final String UNVOICED = "かきくけこさしすせそたちつてとはひふへほはひふへほ";
    private static final Set<String> VARIANT_KANJI = RuleTables.set("variant-kanji");
    private static final Set<String> INSTITUTION_ENDINGS = RuleTables.set("institution-ending");

    private final Tokenizer tokenizer;
    private final Overrides overrides = new Overrides();

    /** The keys are a spelling and its rare reading, such as 中腹 and なかはら. */
    private final Map<List<String>, String> usualReadings = new HashMap<>();

    /** Each has a spelling, a reading of it, and the reading to put in that one's place. */
    private final List<List<String>> readingsInCompounds = RuleTables.tuples("reading-in-compounds");

    /** Each has a lemma, a spelling of it, and that spelling with a mark. */
    private final List<List<String>> markedSpellings = RuleTables.tuples("marked-spelling");

    Lemmatizer(Tokenizer tokenizer) {
        this.tokenizer = tokenizer;
        for (List<String> change : RuleTables.tuples("usual-reading")) {
            if (!RuleTables.set("kept-reading").contains(change.get(0))) {
                usualReadings.put(change.subList(0, 2), change.get(2));
            }
        }
    }

    /** Returns the entry's word, with the reading that its spelling usually has. */
    WordForm of(Entry entry, PosTags tags, WordClass taggedClass) {
        WordForm form = withSudachisReading(entry, tags, taggedClass);
        if (!form.wordClass().isStudyWord()) {
            return form;
        }
        for (List<String> mark : markedSpellings) {
            if (form.lemma().equals(mark.get(0)) && form.spelling().equals(mark.get(1))) {
                return form.withSpelling(mark.get(2));
            }
        }
        if (Script.isAllKatakana(form.lemma()) && !Script.hasKanji(form.spelling())) {
            return form.withWord(form.lemma(), Headwords.reading(form.spelling(), form.reading()));
        }
        return form.withWord(
                form.lemma(), usualReadings.getOrDefault(List.of(form.spelling(), form.reading()), form.reading()));
    }

    /** Makes a word of katakana that only EDICT knows. カッコイイ counts with かっこいい. */
    WordForm ofUnlisted(String katakana) {
        String hiragana = Script.toHiragana(katakana);
        for (int id : tokenizer.lookUp(hiragana)) {
            Entry entry = tokenizer.entry(id);
            PosTags tags = PosTags.of(entry.tags());
            if (entry.dictionaryForm().equals(hiragana) && tags.wordClass(hiragana, true) == WordClass.WORD) {
                return of(entry, tags, WordClass.WORD).withSpelling(katakana);
            }
        }
        return new WordForm(katakana, hiragana, WordClass.WORD, PartOfSpeech.NOUN, katakana);
    }

    /** Returns the entry's word before its reading is corrected. */
    private WordForm withSudachisReading(Entry entry, PosTags tags, WordClass taggedClass) {
        String spelling = entry.dictionaryForm();
        boolean institution = taggedClass == WordClass.NAME
                && !tags.has("人名")
                && (INSTITUTION_ENDINGS.stream().anyMatch(spelling::endsWith)
                        || WORDS_TAGGED_AS_NAMES.contains(spelling));
        WordClass wordClass = institution ? WordClass.WORD : taggedClass;
        WordForm form = new WordForm(
                entry.normalizedForm(), Script.toHiragana(entry.reading()), wordClass, tags.partOfSpeech(), spelling);
        if (!wordClass.isStudyWord()) {
            return overrides.find(form).orElse(form);
        }
        WordForm listed = overrides.find(form).orElse(null);
        if (listed != null) {
            return listed;
        }
        if (isStrayKana(form)) {
            return form.withWord(spelling, form.reading()).withClass(WordClass.UNKNOWN);
        }
        form = tags.inflects()
                ? apartByKanji(modernVerb(baseForm(form, tags), tags))
                : withQuotative(usualSound(form, tags));
        return overrides.find(form).orElse(form);
    }

    /** A lone kana is nearly always a fragment of a word that Sudachi does not know. The table lists the real ones. */
    private static boolean isStrayKana(WordForm form) {
        return form.spelling().length() == 1 && !Script.hasKanji(form.spelling());
    }

    /** Takes potential, literary and slurred forms to the plain one: 読める to 読む, 感ずる to 感じる, すげえ to すごい. */
    private WordForm baseForm(WordForm form, PosTags tags) {
        if (form.spelling().equals(form.lemma())) {
            return form;
        }
        String reading = nearestReading(form, tags);
        if (form.reading().endsWith(reading.substring(Math.max(0, reading.length() - 2)))) {
            // The ending is plain already. 突っ込む does not become 突き込む.
            return form;
        }
        int shared = sharedPrefix(reading, form.reading());
        String oldEnding = form.reading().substring(shared);
        String spelling = Script.toHiragana(form.spelling()).endsWith(oldEnding)
                ? form.spelling().substring(0, form.spelling().length() - oldEnding.length())
                        + reading.substring(shared)
                : form.lemma();
        return form.withWord(form.lemma(), reading).withSpelling(spelling);
    }

    /** Sudachi files 存じる under the literary 存ずる, and has 就く also as づく, which it is only in a compound. */
    private WordForm modernVerb(WordForm form, PosTags tags) {
        if (form.lemma().endsWith("ずる")
                && Script.hasKanji(form.lemma())
                && !tokenizer.lookUp(toJiru(form.lemma())).isEmpty()) {
            return form.withWord(toJiru(form.lemma()), toJiru(form.reading())).withSpelling(toJiru(form.spelling()));
        }
        boolean bound = tags.has("動詞") && Script.isKanji(form.spelling().codePointAt(0));
        return bound ? form.withWord(form.lemma(), unvoiced(form, form.reading(), tags)) : form;
    }

    private static String toJiru(String verb) {
        return verb.replaceFirst("ずる$", "じる");
    }

    /** Returns the reading without the voicing of its first sound, if the lemma has that reading too. */
    private String unvoiced(WordForm form, String reading, PosTags tags) {
        int voiced = VOICED.indexOf(reading.charAt(0));
        String plain = voiced < 0 ? reading : UNVOICED.charAt(voiced) + reading.substring(1);
        return voiced >= 0 && readings(form.lemma(), tags).contains(plain) ? plain : reading;
    }

    /**
     * Sudachi files 抑える under 押さえる and 効く under 利く. A verb or adjective with kanji of its own is a word of its own,
     * unless they are mere variants, as in 判る.
     */
    private WordForm apartByKanji(WordForm form) {
        boolean ownKanji = form.spelling()
                .codePoints()
                .anyMatch(c -> Script.isKanji(c)
                        && form.lemma().indexOf(c) < 0
                        && !VARIANT_KANJI.contains(Character.toString(c)));
        return ownKanji && Script.hasKanji(form.lemma()) ? form.withWord(form.spelling(), form.reading()) : form;
    }

    /**
     * Gives one reading to コンピュータ and コンピューター, to ふつー and 普通, to 暮らし with and without its voicing, and to 日本 in any
     * compound.
     */
    private WordForm usualSound(WordForm form, PosTags tags) {
        String reading = form.reading();
        for (List<String> change : readingsInCompounds) {
            reading = form.spelling().contains(change.get(0)) ? reading.replace(change.get(1), change.get(2)) : reading;
        }
        if (!Script.hasKanji(form.spelling())) {
            if (isEnglishPlural(form)) {
                return form.withWord(form.spelling(), reading).withClass(WordClass.NAME);
            } else if (Script.isAllKatakana(form.lemma())) {
                reading = Script.toHiragana(form.lemma());
            } else if (reading.chars().anyMatch(c -> "ーぁぃぅぇぉ".indexOf(c) >= 0)
                    && !form.spelling().equals(form.lemma())) {
                reading = nearestReading(form, tags);
            }
        } else if (mayBeVoicedByCompounding(form)) {
            reading = unvoiced(form, reading, tags);
        }
        return form.withWord(form.lemma(), reading);
    }

    /** ほっ and ドキッ never occur without と, and dictionaries list them with it. */
    private static WordForm withQuotative(WordForm form) {
        if (form.pos() != PartOfSpeech.ADVERB || !form.reading().endsWith("っ") || Script.hasKanji(form.lemma())) {
            return form;
        }
        return form.withWord(Script.toHiragana(form.lemma()) + "と", form.reading() + "と")
                .withSpelling(form.spelling() + "と");
    }

    /** チャンピオンズ is part of a name, not a spelling of チャンピオン. */
    private static boolean isEnglishPlural(WordForm form) {
        return form.spelling().endsWith("ズ")
                && Script.isAllKatakana(form.lemma())
                && !form.lemma().endsWith("ズ")
                && !form.lemma().endsWith("ス");
    }

    /** Words of two kanji are left out, since their voicing tells 大勢 おおぜい or 分別 ぶんべつ from another word. */
    private static boolean mayBeVoicedByCompounding(WordForm form) {
        int voiced = VOICED.indexOf(form.reading().charAt(0));
        boolean okurigana = Script.isHiragana(form.lemma().charAt(form.lemma().length() - 1));
        return voiced >= 0 && (voiced >= VOICED.indexOf('ぱ') || (okurigana && form.pos() != PartOfSpeech.SUFFIX));
    }

    /** Returns the form's reading if its lemma has it, or else the lemma's reading that starts most like it. */
    private String nearestReading(WordForm form, PosTags tags) {
        List<String> readings = readings(form.lemma(), tags);
        if (readings.isEmpty() || readings.contains(form.reading())) {
            return form.reading();
        }
        String nearest = readings.get(0);
        for (String reading : readings) {
            if (sharedPrefix(reading, form.reading()) > sharedPrefix(nearest, form.reading())) {
                nearest = reading;
            }
        }
        return nearest;
    }

    private List<String> readings(String lemma, PosTags tags) {
        List<String> readings = new ArrayList<>();
        for (int id : tokenizer.lookUp(lemma)) {
            Entry entry = tokenizer.entry(id);
            if (entry.dictionaryForm().equals(lemma)
                    && entry.normalizedForm().equals(lemma)
                    && entry.tags().get(0).equals(tags.coarse())) {
                readings.add(Script.toHiragana(entry.reading()));
            }
        }
        return readings;
    }

    private static int sharedPrefix(String left, String right) {
        int length = 0;
        while (length < left.length() && length < right.length() && left.charAt(length) == right.charAt(length)) {
            length++;
        }
        return length;
    }
}
