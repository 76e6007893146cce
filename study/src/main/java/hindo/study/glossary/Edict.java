package hindo.study.glossary;

import hindo.study.glossary.GlossaryIndex.Headword;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads EDICT, {@code 食べる [たべる] /(v1,vt) (1) to eat/(P)/}, and EDICT2, which has several spellings and readings on a
 * line: {@code 子供(P);子ども [こども(P)] /(n) child/EntL1307850X/}.
 */
final class Edict {
    private static final Pattern MARK = Pattern.compile("\\(([^)]*)\\)");
    private static final Pattern OUTER_SEMICOLON = Pattern.compile(";(?![^(]*\\))");
    private static final Pattern LABEL = Pattern.compile("\\s*(?:\\(((?:[^()]|\\([^()]*\\))*+)\\)|\\{([^}]*)})\\s+");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern CODE_SEPARATOR = Pattern.compile("[,;] ?");
    private static final Pattern CROSS_REFERENCE = Pattern.compile("(See|ant:) .*");
    private static final Pattern RESTRICTION = Pattern.compile("([^\\p{ASCII}][^ ]*(?: [^\\p{ASCII}]+,?)*) only");

    /** A gloss can open with a bracket too, "(giving) birth", so only known codes are tags. */
    private static final Pattern TAG = Pattern.compile(String.join(
            "|",
            Sense.PART_OF_SPEECH.pattern(),
            Sense.MARGINAL.pattern(),
            Sense.NICHE.pattern(),
            "uk|uK|[iors][kK]|io|ateji|gikun|abbr|on-mim|yoji|id|proverb|quote|hon|hum|pol|fam|fem|male|sens|litf|form",
            "comp|food|med|sports|music|baseb|physics|chem|law|biol|anat|geol|finc|bot|mil|archit|engr|econ|tradem|bus",
            "zool|geom|physiol|phil|vidg|biochem|aviat|genet"));

    private Edict() {}

    /** Passes on the entries, and skips any line that is none. */
    static void read(BufferedReader lines, BiConsumer<List<Headword>, String> entries) throws IOException {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            int slash = line.indexOf('/');
            if (slash > 0) {
                String body = line.substring(slash + 1);
                entries.accept(headwords(line.substring(0, slash), body), body);
            }
        }
    }

    private static List<Headword> headwords(String head, String body) {
        int open = head.indexOf('[');
        int close = head.lastIndexOf(']');
        String written = (open < 0 ? head : head.substring(0, open)).strip();
        if (close < open || !isHeadword(written)) {
            return List.of();
        }
        List<Form> readings = open < 0 ? List.of() : Form.all(head.substring(open + 1, close));
        boolean isCommon = body.contains("(P)");
        boolean marksForms = isCommon && head.contains("(P)");
        List<Headword> headwords = new ArrayList<>();
        for (Form spelling : Form.all(written)) {
            for (Form reading : readings.isEmpty() ? List.of(spelling) : readings) {
                if (reading.goesWith(spelling)) {
                    headwords.add(new Headword(
                            spelling.text, reading.text, marksForms ? spelling.common || reading.common : isCommon));
                }
            }
        }
        return headwords;
    }

    /** Every headword is full-width and has no space, which tells an entry from a line with a path or a date in it. */
    private static boolean isHeadword(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x2FFF && text.charAt(i) != 0xFFFD) {
                return text.indexOf(' ') < 0 && text.indexOf('\t') < 0;
            }
        }
        return false;
    }

    static List<Sense> senses(String body, String spelling, String reading) {
        List<Draft> drafts = new ArrayList<>();
        for (String field : body.strip().split("/", -1)) {
            Draft next = new Draft();
            String gloss = next.takeLabels(field).strip();
            if (gloss.isEmpty() || gloss.equals("(P)") || gloss.startsWith("EntL")) {
                continue;
            }
            if (drafts.isEmpty() || next.numbered) {
                drafts.add(next);
            }
            drafts.get(drafts.size() - 1).glosses.add(gloss);
        }
        return drafts.stream()
                .filter(draft -> draft.only.isEmpty() || draft.only.contains(spelling) || draft.only.contains(reading))
                .map(draft -> new Sense(Set.copyOf(draft.tags), List.copyOf(draft.glosses)))
                .toList();
    }

    /** A spelling or a reading with its marks. A reading can name the only spellings that take it: {@code なま(生)}. */
    private record Form(String text, boolean common, List<String> only) {
        static List<Form> all(String column) {
            if (column.indexOf('(') < 0 && column.indexOf(';') < 0) {
                return List.of(new Form(column.strip(), false, List.of()));
            }
            return OUTER_SEMICOLON.splitAsStream(column).map(Form::of).toList();
        }

        static Form of(String marked) {
            List<String> only = MARK.matcher(marked)
                    .results()
                    .flatMap(mark -> Stream.of(mark.group(1).split("[,;]")))
                    .filter(mark -> !mark.matches("\\w*"))
                    .toList();
            return new Form(MARK.matcher(marked).replaceAll("").strip(), marked.contains("(P)"), only);
        }

        boolean goesWith(Form spelling) {
            return only.isEmpty() || only.contains(spelling.text);
        }
    }

    private static final class Draft {
        final Set<String> tags = new HashSet<>();
        final List<String> glosses = new ArrayList<>();
        final List<String> only = new ArrayList<>();
        boolean numbered;

        /** Notes the labels that a field begins with, and returns the rest. */
        String takeLabels(String field) {
            Matcher label = LABEL.matcher(field);
            while (label.lookingAt() && take(label)) {
                label.region(label.end(), field.length());
            }
            return field.substring(label.regionStart());
        }

        private boolean take(Matcher label) {
            boolean isField = label.group(2) != null;
            String text = label.group(isField ? 2 : 1);
            List<String> codes = List.of(CODE_SEPARATOR.split(text.replace(":", "")));
            Matcher restriction = RESTRICTION.matcher(text);
            if (NUMBER.matcher(text).matches()) {
                numbered = true;
            } else if (isField || codes.stream().allMatch(TAG.asMatchPredicate())) {
                tags.addAll(codes);
            } else if (restriction.matches()) {
                only.addAll(List.of(restriction.group(1).split(", ?")));
            } else {
                return CROSS_REFERENCE.matcher(text).matches();
            }
            return true;
        }
    }
}
