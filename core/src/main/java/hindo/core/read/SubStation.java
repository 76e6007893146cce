package hindo.core.read;

import hindo.core.read.Item.Prose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Subtitles as SubStation Alpha (SSA) or Advanced SubStation Alpha (ASS). */
final class SubStation extends TextFormat {
    private static final Pattern START =
            Pattern.compile("(?im)^\\h*+(?:\\[(?:Script Info|V4\\+? Styles)]|Dialogue:[^,\\n]*+," + Cue.TIME + ",)");
    private static final List<String> USUAL_FIELDS =
            List.of("layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text");
    private static final Pattern TIME = Pattern.compile(Cue.TIME);

    /** These styles hold readings, signs and credits. */
    private static final Pattern UNSPOKEN_STYLE = Pattern.compile("(?i)rub[iy]\\b|furigana|ルビ|\\bsigns?\\b|staff");

    /** Television captions set a reading as an event of its own, in kana of half the size. */
    private static final Pattern READING = Pattern.compile("[^ぁ-ヿ一-鿿]*\\\\fscx50\\\\fscy50[^{}]*+}[ぁ-ヿ\\h]++");

    /** A drawing runs from {@code \p1} to {@code \p0}. Anything else in braces is an override or a comment. */
    private static final Pattern MARKUP = Pattern.compile("\\{(?=[^{}]*\\\\p[1-9]).*?(?:\\\\p0[^{}]*+}|$)|\\{[^{}]*+}");

    SubStation() {
        super("ASS or SSA subtitles", "ass", "ssa");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        Matcher start = START.matcher(file.headText());
        return start.find() && start.start() < 200;
    }

    @Override
    protected Prose prose(String content) {
        List<Cue> cues = new ArrayList<>();
        List<String> names = USUAL_FIELDS;
        for (String line : (Iterable<String>) content.lines()::iterator) {
            int colon = line.indexOf(':');
            String kind = line.substring(0, colon + 1).strip();
            String rest = line.substring(colon + 1);
            if (kind.equalsIgnoreCase("Format:")) {
                List<String> stated =
                        List.of(rest.toLowerCase(Locale.ROOT).replace(" ", "").split(",", -1));
                names = stated.contains("text") ? stated : names;
            } else if (kind.equalsIgnoreCase("Dialogue:")) {
                add(new Event(names, List.of(rest.split(",", names.size()))), cues);
            }
        }
        return new Prose("", Cue.spoken(cues), true);
    }

    private static void add(Event event, List<Cue> cues) {
        String text = event.field("text");
        // A karaoke template copies each syllable of a song into many events with the effect "fx".
        if (!event.field("effect").equals("fx")
                && !UNSPOKEN_STYLE.matcher(event.field("style")).find()
                && !READING.matcher(text).matches()) {
            String plain = MARKUP.matcher(text)
                    .replaceAll("")
                    .replaceAll("\\\\[Nn]", "\n")
                    .replace("\\h", " ");
            cues.add(Cue.of(event.time("start"), event.time("end"), event.field("style"), plain));
        }
    }

    private record Event(List<String> names, List<String> values) {
        String field(String name) {
            int index = names.indexOf(name);
            return index >= 0 && index < values.size() ? values.get(index).strip() : "";
        }

        String time(String name) {
            return TIME.matcher(field(name)).matches() ? field(name) : "0";
        }
    }
}
