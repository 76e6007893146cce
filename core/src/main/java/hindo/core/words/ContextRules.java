package hindo.core.words;

import hindo.core.words.RuleTables.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The rules of {@code expressions.tsv}, {@code readings.tsv} and the derived compounds, indexed by the tokens that can
 * start them.
 */
final class ContextRules {
    private static final int COLUMNS = 5;

    private final Map<String, Candidates> byFirstToken = new HashMap<>();

    /** @param joinsCompounds whether the headwords that Sudachi cuts into fragments stay whole */
    ContextRules(boolean joinsCompounds) {
        List<Rule> rules = read(RuleTables.rows("expressions.tsv", COLUMNS), PartOfSpeech.EXPRESSION);
        rules.addAll(read(RuleTables.rows("readings.tsv", COLUMNS), PartOfSpeech.NOUN));
        if (joinsCompounds) {
            rules.addAll(read(RuleTables.derivedRows("compounds", COLUMNS), PartOfSpeech.NOUN));
        }
        rules.sort(Comparator.comparingInt(rule -> -rule.text().length()));
        Map<String, List<Rule>> byPrefix = new HashMap<>();
        for (Rule rule : rules) {
            for (int end = 1; end <= rule.text().length(); end++) {
                byPrefix.computeIfAbsent(rule.text().substring(0, end), prefix -> new ArrayList<>())
                        .add(rule);
            }
        }
        byPrefix.forEach((prefix, some) -> byFirstToken.put(prefix, new Candidates(prefix, some)));
    }

    /** Returns the rules that a token can start: the longest text first, and those of one text in the table's order. */
    Candidates startingWith(String surface) {
        return byFirstToken.getOrDefault(surface, Candidates.NONE);
    }

    private static List<Rule> read(List<List<String>> table, PartOfSpeech usualPos) {
        List<Rule> rules = new ArrayList<>();
        for (List<String> row : table) {
            List<Condition> conditions = Condition.parseAll(row.get(1));
            // 10+分 is the numeral 10, which is the text's first character, and then the word 分.
            List<String> words = RuleTables.split(row.get(2), "\\+");
            String lemma = words.get(words.size() - 1);
            String reading = row.get(3).isEmpty() ? lemma : row.get(3);
            Labels labels = Labels.parse(row.get(4));
            for (String text : RuleTables.expand(row.get(0))) {
                String spelling = text.chars().allMatch(Script::isHiragana) ? reading : lemma;
                WordForm form = labels.applyTo(new WordForm(lemma, reading, WordClass.WORD, usualPos, spelling));
                WordForm numeral = words.size() == 1
                        ? null
                        : new WordForm(
                                words.get(0), words.get(0), WordClass.NUMERAL, PartOfSpeech.NOUN, text.substring(0, 1));
                rules.add(new Rule(text, conditions, lemma.equals("-") ? null : form, numeral));
            }
        }
        return rules;
    }

    /**
     * Reads one or more whole tokens as one word, where their neighbours meet the conditions.
     *
     * @param form the word, or null for a look-alike whose tokens stay as they are
     * @param numeral what the first character is, if it is no part of the word
     */
    record Rule(
            String text,
            List<Condition> conditions,
            @Nullable WordForm form,
            @Nullable WordForm numeral) {
        boolean matches(Lexemes sentence, int first) {
            int last = lastToken(sentence, first);
            return last >= 0 && Condition.allHold(conditions, sentence, first, last);
        }

        /** Returns the token at which the text ends if it starts at {@code first}, or -1 if the tokens differ. */
        int lastToken(Lexemes sentence, int first) {
            int last = first;
            for (int matched = sentence.lexeme(first).surface().length(); matched < text.length(); ) {
                String next = sentence.lexeme(++last).surface();
                if (!text.startsWith(next, matched)) {
                    return -1;
                }
                matched += next.length();
            }
            return last;
        }
    }

    /** The rules that one token can start. Hundreds start with に, so they are sifted by the next character. */
    static final class Candidates {
        static final Candidates NONE = new Candidates("", List.of());

        private final Rule[] rules;

        /**
         * The character that each rule needs after the token. Rules that end with the token come last, and have none.
         */
        private final String nextCharacters;

        /** A bit for the last six bits of each of those characters. Most tokens are followed by none of them. */
        private final long nextBits;

        private Candidates(String token, List<Rule> rules) {
            this.rules = rules.toArray(Rule[]::new);
            StringBuilder next = new StringBuilder();
            for (Rule rule : rules) {
                if (rule.text().length() > token.length()) {
                    next.append(rule.text().charAt(token.length()));
                }
            }
            nextCharacters = next.toString();
            nextBits = next.chars().mapToLong(c -> 1L << c).reduce(0, (some, bit) -> some | bit);
        }

        @Nullable
        Rule firstMatch(Lexemes sentence, int first) {
            if (this == NONE) {
                return null;
            }
            char next = sentence.lexeme(first + 1).initial();
            int firstRule = (nextBits & (1L << next)) == 0 ? -1 : nextCharacters.indexOf(next);
            for (int i = firstRule; i >= 0; i = nextCharacters.indexOf(next, i + 1)) {
                if (rules[i].matches(sentence, first)) {
                    return rules[i];
                }
            }
            for (int i = nextCharacters.length(); i < rules.length; i++) {
                if (rules[i].matches(sentence, first)) {
                    return rules[i];
                }
            }
            return null;
        }
    }
}
