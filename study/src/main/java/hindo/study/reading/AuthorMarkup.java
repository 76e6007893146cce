package hindo.study.reading;

import hindo.core.read.Marks;
import hindo.core.words.Script;
import hindo.core.words.WordRule;
import hindo.study.Ruby;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a text's author gave it besides its words.
 *
 * @param headings where each line begins that is a heading
 * @param ruby by where each begins
 */
record AuthorMarkup(List<Integer> headings, NavigableMap<Integer, Ruby> ruby) {
    private static final Pattern LINE = Pattern.compile(".+");
    private static final Pattern READING = Pattern.compile(Marks.READING + "([^" + Marks.END + "]*)" + Marks.END);

    /** Finds the lines of a cleaned text in its source with {@link Marks}. Spaces do not tell two lines apart. */
    static AuthorMarkup of(String text, String marked) {
        Map<String, Line> lines = new HashMap<>();
        marked.lines()
                .map(Line::parse)
                .forEach(line -> lines.merge(
                        line.letters(),
                        line,
                        (first, later) -> first.ruby().isEmpty() && !first.isHeading() ? later : first));
        AuthorMarkup marks = new AuthorMarkup(new ArrayList<>(), new TreeMap<>());
        for (MatchResult own : marked.isEmpty()
                ? List.<MatchResult>of()
                : LINE.matcher(text).results().toList()) {
            Line line = lines.get(letters(own.group()));
            if (line != null && !line.letters().isEmpty()) {
                int[] places = IntStream.range(own.start(), own.end())
                        .filter(at -> !isSpace(text.charAt(at)))
                        .toArray();
                line.ruby()
                        .forEach(ruby -> marks.ruby()
                                .put(
                                        places[ruby.begin()],
                                        new Ruby(places[ruby.begin()], places[ruby.end() - 1] + 1, ruby.reading())));
                if (line.isHeading()) {
                    marks.headings().add(own.start());
                }
            }
        }
        return marks;
    }

    static String titleIn(String marked) {
        return marked.indexOf(Marks.TITLE) == 0
                ? marked.substring(1, marked.indexOf('\n')).strip()
                : "";
    }

    private static String letters(String text) {
        StringBuilder letters = new StringBuilder();
        text.chars().filter(c -> !isSpace(c) && c != Marks.HEADING).forEach(c -> letters.append((char) c));
        return letters.toString();
    }

    private static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** A marked line as its letters, with its ruby placed among those. */
    private record Line(String letters, List<Ruby> ruby, boolean isHeading) {
        static Line parse(String marked) {
            StringBuilder letters = new StringBuilder();
            List<Ruby> ruby = new ArrayList<>();
            Matcher reading = READING.matcher(marked);
            int done = 0;
            for (; reading.find(); done = reading.end()) {
                int base = marked.lastIndexOf(Marks.BASE, reading.start());
                int begin = letters.length();
                letters.append(AuthorMarkup.letters(WordRule.clean(marked.substring(done, Math.max(done, base)))));
                int marksBegin = letters.length();
                letters.append(
                        AuthorMarkup.letters(WordRule.clean(marked.substring(Math.max(done, base), reading.start()))));
                begin = base >= done ? marksBegin : runBefore(letters, begin);
                if (begin < letters.length() && !reading.group(1).isBlank()) {
                    ruby.add(new Ruby(begin, letters.length(), reading.group(1).strip()));
                }
            }
            letters.append(AuthorMarkup.letters(WordRule.clean(marked.substring(done))));
            return new Line(letters.toString(), ruby, marked.indexOf(Marks.HEADING) >= 0);
        }

        /** Where the last run of letters begins that are no kana. */
        private static int runBefore(StringBuilder letters, int earliest) {
            int begin = letters.length();
            while (begin > earliest && takesRuby(letters.codePointBefore(begin))) {
                begin = letters.offsetByCodePoints(begin, -1);
            }
            return begin;
        }

        private static boolean takesRuby(int c) {
            return c == 'ヶ'
                    || c == '〓'
                    || (Character.isLetterOrDigit(c) && !Script.isHiragana(c) && !Script.isKatakana(c));
        }
    }
}
