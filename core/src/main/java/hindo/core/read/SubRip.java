package hindo.core.read;

import hindo.core.read.Item.Prose;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Subtitles as SRT, or as WebVTT, which adds a header, comments and names for cues. */
final class SubRip extends TextFormat {
    /** A cue's times, after its number or name if it has one. */
    private static final Pattern TIMING =
            Pattern.compile("(?m)^(?:\\h*+\\d++\\h*+\\n|(?<=\\n\\h{0,9}\\n).++\\n)??\\h*+(" + Cue.TIME
                    + ")\\h*+-->\\h*+(" + Cue.TIME + ").*+");

    private static final Pattern COMMENT = Pattern.compile("(?s)\\n\\h*+\\n(?:NOTE|STYLE|REGION|WEBVTT)\\s.*");
    private static final Pattern VOICE = Pattern.compile("(?i)<v[ .][^<>]*+>");
    private static final Pattern BREAK = Pattern.compile("(?i)<br ?/?>|\\\\N");
    private static final Pattern MARKUP =
            Pattern.compile("(?i)<r[tp]\\b[^<>]*+>[^<]*+|</?[a-z\\d][^<>]*+>|\\{[^{}]*+}");

    SubRip() {
        super("SRT or WebVTT subtitles", "srt", "vtt");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        String head = withLineFeeds(file.headText());
        Matcher timing = TIMING.matcher(head);
        return head.startsWith("WEBVTT")
                || (timing.find() && head.substring(0, timing.start()).lines().count() < 10);
    }

    @Override
    protected Prose prose(String content) {
        String file = withLineFeeds(content);
        List<Cue> cues = new ArrayList<>();
        Matcher timing = TIMING.matcher(file);
        for (boolean found = timing.find(); found; ) {
            String start = timing.group(1);
            String end = timing.group(2);
            int from = timing.end();
            found = timing.find();
            String text = file.substring(from, found ? timing.start() : file.length());
            cues.add(Cue.of(start, end, "", withoutMarkup(text)));
        }
        return new Prose("", Cue.spoken(cues), true);
    }

    private static String withoutMarkup(String cue) {
        String text = COMMENT.matcher(cue).replaceFirst("");
        text = VOICE.matcher(BREAK.matcher(text).replaceAll("\n")).replaceAll("\n-");
        return Parser.unescapeEntities(MARKUP.matcher(text).replaceAll(""), false);
    }
}
