package hindo.core.words;

import java.util.Optional;
import java.util.Set;

/** Mends the cuts beside an affix that leave it stranded: 警視 + 庁 becomes 警視庁, and 宮城県 + 警 becomes 宮城 + 県警. */
final class AffixJoiner {
    private static final Set<String> FRAGMENTS = RuleTables.set("fragment");
    private static final Set<String> STRADDLERS = RuleTables.set("straddler");
    private static final Set<String> ONE_CHARACTER_HEADS = RuleTables.set("short-before-straddler");
    private static final Set<String> UNSHORTENED_HEADS = RuleTables.set("whole-before-straddler");

    private final Lexicon lexicon;

    AffixJoiner(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    void mend(Lexemes sentence) {
        for (int i = 1; i < sentence.size(); i++) {
            Lexeme left = sentence.lexeme(i - 1);
            Lexeme right = sentence.lexeme(i);
            if ((right.role() == Role.FRAGMENT && giveBackFirstCharacter(sentence, i))
                    || (right.role() == Role.SUFFIX && left.cue() == NameCue.PERSON && recut(sentence, i))) {
                continue;
            }
            // After a numeral the left token is a counter: 3勝目 has no 勝目 in it.
            if (!left.role().takes(right.role())
                    || sentence.lexeme(i - 2).is(WordClass.NUMERAL)
                    || recut(sentence, i)) {
                continue;
            }
            Optional<Lexeme> whole =
                    lexicon.find(left.surface() + right.surface(), word -> canReplace(word, left, right));
            if (whole.isPresent()) {
                sentence.join(i - 1, i, whole.get());
                i--;
            }
        }
    }

    /** The whole must be a word or place that the split mode leaves uncut, inflected as its last part is. */
    private static boolean canReplace(Lexeme whole, Lexeme first, Lexeme last) {
        boolean longerPlace = whole.is(WordClass.PLACE) && first.is(WordClass.PLACE);
        if (whole.cut() != null || !(whole.is(WordClass.WORD) || longerPlace)) {
            return false;
        }
        // Sudachi takes the noun おすすめ for お and a verb.
        boolean honorific = first.surface().equals("お")
                && last.tags().has("連用形")
                && whole.tags().has("名詞");
        return (last.tags().inflects() && !honorific)
                ? whole.tags().inflectsLike(last.tags())
                : !whole.tags().inflects();
    }

    /** Undoes the cut of 掲示 + 板上, where a suffix has made a word that no one uses with the character before it. */
    private boolean giveBackFirstCharacter(Lexemes sentence, int index) {
        Lexeme left = sentence.lexeme(index - 1);
        String fragment = sentence.lexeme(index).surface();
        if (left.role() == Role.NONE || left.role() == Role.PREDICATE) {
            return false;
        }
        Optional<Lexeme> word = lexicon.find(left.surface() + fragment.charAt(0), Lexeme::isStudyWord);
        Optional<Lexeme> suffix =
                lexicon.find(fragment.substring(1), entry -> entry.tags().has("接尾辞"));
        if (word.isEmpty() || suffix.isEmpty()) {
            return false;
        }
        sentence.recut(index, word.get(), suffix.get());
        return true;
    }

    /** Gives a straddling word back its first character, which Sudachi left on the token before. */
    private boolean recut(Lexemes sentence, int index) {
        Lexeme left = sentence.lexeme(index - 1);
        int cut = left.surface().length() - 1;
        String straddler =
                left.surface().substring(cut) + sentence.lexeme(index).surface();
        String rest = left.surface().substring(0, cut);
        // 木村浩市長 is a mayor, although 浩市 is a given name.
        boolean person = left.tags().has("人名");
        if (!STRADDLERS.contains(straddler) || (cut < 2 && !person && !ONE_CHARACTER_HEADS.contains(rest))) {
            return false;
        }
        WordClass leftClass = person ? WordClass.NAME : left.is(WordClass.PLACE) ? WordClass.PLACE : WordClass.WORD;
        Optional<Lexeme> head = UNSHORTENED_HEADS.contains(left.surface())
                ? Optional.of(left)
                : lexicon.find(rest, word -> word.is(leftClass));
        Optional<Lexeme> tail = lexicon.find(straddler, word -> word.is(WordClass.WORD));
        if (head.isEmpty() || tail.isEmpty()) {
            return false;
        }
        sentence.recut(index, head.get(), tail.get());
        return true;
    }

    /** The part that a token can play in a mended word. */
    enum Role {
        NONE,
        PREFIX,
        /** A suffix, or a noun of one kanji. Either may really start the next word, as 立 does in 立候補. */
        SUFFIX,
        NOUN,
        /** A noun of two kanji that ends like a suffix and is not in EDICT, such as 板上. */
        FRAGMENT,
        PREDICATE;

        static Role of(String surface, PosTags tags) {
            if (tags.has("数詞") || tags.has("人名") || tags.has("助数詞")) {
                return NONE;
            }
            if (FRAGMENTS.contains(surface) && tags.has("普通名詞")) {
                return FRAGMENT;
            }
            return switch (tags.coarse()) {
                case "接頭辞" -> PREFIX;
                case "接尾辞" -> SUFFIX;
                case "名詞" -> surface.length() == 1 && Script.hasKanji(surface) && !tags.has("助数詞可能") ? SUFFIX : NOUN;
                case "動詞", "形容詞", "形状詞" -> PREDICATE;
                default -> NONE;
            };
        }

        boolean takes(Role next) {
            return switch (this) {
                case PREFIX -> next != NONE;
                case SUFFIX -> next == SUFFIX || next == NOUN || next == FRAGMENT;
                case NOUN, FRAGMENT -> next == SUFFIX;
                case PREDICATE, NONE -> false;
            };
        }
    }
}
