package hindo.core.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A test of the tokens around a match, such as {@code <@数詞} or {@code !>$vehicle}. The head of {@code readings.tsv}
 * gives the notation.
 */
record Condition(boolean negated, char side, int distance, TokenSet tokens) {
    /** How many tokens on each side count as near. */
    private static final int NEAR = 10;

    /** Tests the match that runs from token {@code first} to {@code last} inclusive. */
    static boolean allHold(List<Condition> conditions, Sentence sentence, int first, int last) {
        for (Condition condition : conditions) {
            if (condition.isFound(sentence, first, last) == condition.negated) {
                return false;
            }
        }
        return true;
    }

    private boolean isFound(Sentence sentence, int first, int last) {
        return switch (side) {
            case '<' -> tokens.contains(sentence.lexeme(first - distance));
            case '>' -> tokens.contains(sentence.lexeme(last + distance));
            case '=' -> tokens.contains(sentence.lexeme(first + distance - 1));
            default -> isNear(sentence, first, last);
        };
    }

    private boolean isNear(Sentence sentence, int first, int last) {
        for (int step = 1; step <= NEAR; step++) {
            if (tokens.contains(sentence.lexeme(first - step)) || tokens.contains(sentence.lexeme(last + step))) {
                return true;
            }
        }
        return false;
    }

    /** Parses the conditions of a row, with the named sets that they may use. */
    static final class Parser {
        private final RuleTables tables;
        private final Map<String, TokenSet> known = new HashMap<>();

        Parser(RuleTables tables) {
            this.tables = tables;
        }

        List<Condition> parse(String cell) {
            return RuleTables.split(cell, " ").stream().map(this::condition).toList();
        }

        private Condition condition(String text) {
            int start = text.startsWith("!") ? 1 : 0;
            char side = text.charAt(start);
            if ("<>=~".indexOf(side) < 0) {
                throw new IllegalArgumentException("A condition starts with <, >, = or ~: " + text);
            }
            int end = start;
            while (text.charAt(end) == side) {
                end++;
            }
            return new Condition(
                    start > 0, side, end - start, known.computeIfAbsent(text.substring(end), this::tokens));
        }

        private TokenSet tokens(String alternatives) {
            TokenSet tokens = new TokenSet(new HashSet<>(), new ArrayList<>(), new ArrayList<>());
            RuleTables.split(alternatives, "\\|").forEach(text -> add(text, tokens));
            return tokens;
        }

        private void add(String text, TokenSet tokens) {
            switch (text.charAt(0)) {
                case '*' -> tokens.endings.add(text.substring(1));
                case '@' -> tokens.tags.add(text.substring(1));
                case '$' -> tables.set(text.substring(1)).forEach(member -> add(member, tokens));
                default -> tokens.words.add(text);
            }
        }
    }

    /** The tokens that are one of the words, or have one of the endings or tags. */
    record TokenSet(Set<String> words, List<String> endings, List<String> tags) {
        boolean contains(Lexeme lexeme) {
            WordForm form = lexeme.form();
            if (words.contains(lexeme.surface())
                    || (form != null && (words.contains(form.lemma()) || words.contains(form.spelling())))) {
                return true;
            }
            for (String ending : endings) {
                if (lexeme.surface().endsWith(ending)) {
                    return true;
                }
            }
            for (String tag : tags) {
                if (tag.equals("カタカナ")
                        ? Script.isAllKatakana(lexeme.surface())
                        : lexeme.tags().has(tag)) {
                    return true;
                }
            }
            return false;
        }
    }
}
