package hindo.core.read;

import hindo.core.read.Item.Prose;
import java.io.IOException;
import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A work from Aozora Bunko, as text or XHTML, without its header, colophon, ruby and notes. */
final class Aozora extends TextFormat {
    static final String CREDIT = "青空文庫作成ファイル";

    private static final Pattern OWN_MARK = Pattern.compile("［＃|【テキスト中に現れる記号について】|" + CREDIT);

    /** Web novels borrow this form of ruby, but also put words of the story in 《》. */
    private static final Pattern MARKED_RUBY = Pattern.compile("[｜|]([^｜|《\\n]++)《([^《》\\n]++)》");

    /** Without the mark, ruby is kana that follow kanji, foreign letters or a character that a note describes. */
    private static final Pattern UNMARKED_RUBY = Pattern.compile(
            "([\\p{IsHan}〆ヶ\\p{IsLatin}\\p{IsGreek}\\p{IsCyrillic}\\p{Nd}〕]|※［＃[^［］\\n]*+］)《([ぁ-ヿ／″＼\\h]++)》");

    /** In Aozora's own files 《》 are always ruby, since notes stand for any others. */
    private static final Pattern RUBY = Pattern.compile("｜|《[^《》\\n]*+》");

    private static final Pattern NOTE = Pattern.compile("(※?)［＃((?:[^［］\\n]|［[^［］\\n]*+］)*+)］");
    private static final Pattern HEADING_NOTE = Pattern.compile("［＃(?:「[^\\n]{1,200}?」は)?[大中小]見出し］");
    private static final Pattern REPEAT_MARK = Pattern.compile("(\\p{L})(\\p{L})／(″?)＼");

    /** The title and the author, and then the key to the notation where the work has one. */
    private static final Pattern HEADER = Pattern.compile(
            "\\A\\s*+(?:(?s:.{0,500}?-{10}\\h*+\\n.{0,20}記号について.{0,3000}?\\n-{10,}+)|(?:.{1,60}\\n){1,6}?\\h*+\\n)");

    /** The colophon ends at its thanks to the volunteers, so that works joined into one file are all read. */
    private static final Pattern COLOPHON =
            Pattern.compile("(?m)^(?:底本[：:]|［＃本文終わり］)(?s:.{0,5000}?)(?:ボランティアの皆さんです。?|\\z)");

    private static final String XHTML_BODY = "<div class=\"main_text\">";

    Aozora() {
        super("an Aozora Bunko text");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        String head = file.headText();
        if (head.startsWith("<")) {
            return head.startsWith("<?xml") && head.contains(XHTML_BODY) && head.contains("青空文庫");
        }
        // JSON and CSV may hold such works too.
        return (OWN_MARK.matcher(head).find() || MARKED_RUBY.matcher(head).find())
                && !Json.isJson(head)
                && !Formats.CSV.recognizes(file);
    }

    @Override
    protected boolean isParsed(byte[] content) {
        return content.length > 0 && content[0] == '<';
    }

    @Override
    protected Prose prose(String content) {
        if (!content.contains(XHTML_BODY)) {
            return new Prose("", text(withLineFeeds(content)), true, () -> marked(withLineFeeds(content)));
        }
        Element body = Jsoup.parse(content.substring(content.indexOf(XHTML_BODY)), Parser.xmlParser())
                .child(0);
        return new Prose(
                "",
                withoutNotes(WholeText.of(body)),
                true,
                () -> title(Jsoup.parse(content).select(".title").text()) + withoutNotes(WholeText.marked(body)));
    }

    static String text(String file) {
        if (!isWhole(file)) {
            // An excerpt or a web novel has no header, and its first lines are the story's.
            String marked = MARKED_RUBY.matcher(file).replaceAll("$1");
            return withoutNotes(UNMARKED_RUBY.matcher(marked).replaceAll("$1"));
        }
        String works = COLOPHON.splitAsStream(file)
                .map(work -> HEADER.matcher(work).replaceFirst(""))
                .collect(Collectors.joining("\n"));
        // Ruby goes first, since a note may stand for a literal 《 or ｜.
        return withoutNotes(RUBY.matcher(works).replaceAll(""));
    }

    private static boolean isWhole(String file) {
        return file.contains("記号について】")
                || (OWN_MARK.matcher(file).find() && COLOPHON.matcher(file).find());
    }

    /** A reading with no {@link Marks#BASE} stands over the run of kanji before it. */
    private static String marked(String file) {
        String reading = "$1" + Marks.READING + "$2" + Marks.END;
        String ruby = UNMARKED_RUBY
                .matcher(MARKED_RUBY.matcher(file).replaceAll(Marks.BASE + reading))
                .replaceAll(reading);
        return (isWhole(file) ? title(file.strip().lines().findFirst().orElse("")) : "")
                + withoutNotes(HEADING_NOTE.matcher(ruby).replaceAll(Marks.HEADING + "$0"));
    }

    static String title(String text) {
        return Marks.TITLE + text + "\n";
    }

    static String withoutNotes(String text) {
        String plain = NOTE.matcher(text).replaceAll(Aozora::character);
        return REPEAT_MARK.matcher(plain).replaceAll(Aozora::repeated).strip();
    }

    /** A character that has no code becomes 〓, which keeps its neighbours from joining into a word. */
    private static String character(MatchResult note) {
        return note.group(1).isEmpty()
                ? ""
                : Matcher.quoteReplacement(Gaiji.ofNote(note.group(2)).orElse("〓"));
    }

    /** Spells out いろ／＼ and とき／″＼. The mark does not say how much it repeats, and two letters are the usual. */
    private static String repeated(MatchResult mark) {
        String voiced = Normalizer.normalize(mark.group(1) + '\u3099', Normalizer.Form.NFC);
        return "$1$2" + (mark.group(3).isEmpty() || voiced.length() > 1 ? "$1" : voiced) + "$2";
    }
}
