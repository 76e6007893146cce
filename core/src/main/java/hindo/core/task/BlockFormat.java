package hindo.core.task;

import hindo.core.sentence.Sentence;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The lines of a {@link Block}, which the SQL in {@code athena-sql/aws/} reads too. DynamoDB charges by the kilobyte of
 * UTF-8, so they are terse. Fields are separated by tabs.
 *
 * <pre>
 * FORMS      lemma, reading, tag, spelling
 * ARTICLES   position, source, url, site, month, fingerprint, wording, variant, offset, length, skip
 * SENTENCES  position, the number of the line's first sentence (from 1), sentences separated by spaces
 * </pre>
 *
 * <p>A form leaves out a reading or spelling that equals its lemma. Its tag is the letter of its part of speech (noun,
 * if left out) and that of its class (word). In a reading, hiragana and ASCII change places, which saves two bytes a
 * letter.
 *
 * <p>A sentence is its key in 11 characters, a digit that sums its flags (1 headline, 2 long, 4 dialogue), and a
 * character for each token. Form n is the code point n + 33, or 2,048 more from the surrogates on.
 */
public final class BlockFormat {
    private static final int KEY_CHARACTERS = 11;
    static final int HEAD_CHARACTERS = KEY_CHARACTERS + 1;
    private static final int HEADLINE = 1;
    private static final int LONG = 2;
    private static final int DIALOGUE = 4;
    private static final char FIRST_VISIBLE = '!';
    private static final int SURROGATES = Character.MAX_SURROGATE - Character.MIN_SURROGATE + 1;
    private static final int HIRAGANA = 'ゖ' - 'ぁ' + 1;
    private static final Pattern UNSTORABLE = Pattern.compile("[\t\n\r\\p{Cs}]");

    private BlockFormat() {}

    static String formLine(WordForm form) {
        String tag = form.wordClass() != WordClass.WORD
                ? "" + form.pos().code() + form.wordClass().code()
                : form.pos() != PartOfSpeech.NOUN ? String.valueOf(form.pos().code()) : "";
        String reading = form.asStored().reading();
        StringBuilder line = new StringBuilder(form.lemma())
                .append('\t')
                .append(reading.equals(form.lemma()) ? "" : swapHiraganaAndAscii(reading))
                .append('\t')
                .append(tag)
                .append('\t')
                .append(form.spelling().equals(form.lemma()) ? "" : form.spelling());
        while (line.charAt(line.length() - 1) == '\t') {
            line.setLength(line.length() - 1);
        }
        return line.toString();
    }

    /** Reads a line of {@link Block.Kind#FORMS}. */
    public static WordForm form(String line) {
        String[] field = (line + "\t\t\t").split("\t", -1);
        String tag = field[2];
        return new WordForm(
                field[0],
                field[1].isEmpty() ? field[0] : swapHiraganaAndAscii(field[1]),
                tag.length() < 2 ? WordClass.WORD : WordClass.ofCode(tag.charAt(1)),
                tag.isEmpty() ? PartOfSpeech.NOUN : PartOfSpeech.ofCode(tag.charAt(0)),
                field[3].isEmpty() ? field[0] : field[3]);
    }

    /** Swaps ぁ to ゖ with ! to v, and ー with w. Doing it twice gives the text back. */
    public static String swapHiraganaAndAscii(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            char c = letters[i];
            if (c >= 'ぁ' && c <= 'ゖ') {
                letters[i] = (char) (c - 'ぁ' + FIRST_VISIBLE);
            } else if (c >= FIRST_VISIBLE && c < FIRST_VISIBLE + HIRAGANA) {
                letters[i] = (char) (c - FIRST_VISIBLE + 'ぁ');
            } else if (c == 'ー' || c == 'w') {
                letters[i] = c == 'w' ? 'ー' : 'w';
            }
        }
        return new String(letters);
    }

    static String articleLine(Article article) {
        Article.Place place = article.place();
        return String.join(
                "\t",
                Long.toString(article.position()),
                storable(place.source()),
                storable(article.url()),
                storable(article.site()),
                article.month(),
                article.hashes().fingerprint(),
                article.hashes().wording(),
                article.hashes().variant(),
                Long.toString(place.offset()),
                Long.toString(place.length()),
                Long.toString(place.skip()));
    }

    private static String storable(String field) {
        return UNSTORABLE.matcher(field).replaceAll("\uFFFD");
    }

    /** Writes the characters of a sentence that come before its tokens. */
    static void appendHead(StringBuilder line, Sentence sentence) {
        int flags = (sentence.headline() ? HEADLINE : 0)
                + (sentence.isLong() ? LONG : 0)
                + (sentence.dialogue() ? DIALOGUE : 0);
        line.append(hashText(sentence.key())).append(flags);
    }

    static void appendToken(StringBuilder line, int form) {
        int code = form + FIRST_VISIBLE;
        line.appendCodePoint(code < Character.MIN_SURROGATE ? code : code + SURROGATES);
    }

    /** Writes 64 bits as 11 characters. */
    static String hashText(long hash) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(ByteBuffer.allocate(Long.BYTES).putLong(hash).array());
    }

    /** Unpacks a block's articles, in order. Their forms' numbers are those of the block's lines of forms. */
    public static List<Article> articles(Block block) {
        Map<String, List<Article.Bag>> sentences = new HashMap<>();
        for (String line : block.lines(Block.Kind.SENTENCES)) {
            String[] field = line.split("\t", -1);
            List<Article.Bag> bags = sentences.computeIfAbsent(field[0], position -> new ArrayList<>());
            for (String sentence : field[2].split(" ", -1)) {
                bags.add(bag(sentence));
            }
        }
        List<Article> articles = new ArrayList<>();
        for (String line : block.lines(Block.Kind.ARTICLES)) {
            String[] field = line.split("\t", -1);
            articles.add(new Article(
                    Long.parseLong(field[0]),
                    new Article.Place(
                            field[1], Long.parseLong(field[8]), Long.parseLong(field[9]), Long.parseLong(field[10])),
                    field[2],
                    field[3],
                    field[4],
                    new Article.Hashes(field[5], field[6], field[7]),
                    sentences.getOrDefault(field[0], List.of())));
        }
        return articles;
    }

    private static Article.Bag bag(String packed) {
        long key = ByteBuffer.wrap(Base64.getUrlDecoder().decode(packed.substring(0, KEY_CHARACTERS)))
                .getLong();
        int flags = packed.charAt(KEY_CHARACTERS) - '0';
        int[] forms = new int[packed.length() - HEAD_CHARACTERS];
        int size = 0;
        for (int at = HEAD_CHARACTERS; at < packed.length(); ) {
            int code = packed.codePointAt(at);
            at += Character.charCount(code);
            forms[size++] = (code < Character.MIN_SURROGATE ? code : code - SURROGATES) - FIRST_VISIBLE;
        }
        return new Article.Bag(
                new Sentence(key, (flags & HEADLINE) != 0, (flags & LONG) != 0, (flags & DIALOGUE) != 0),
                size == forms.length ? forms : Arrays.copyOf(forms, size));
    }
}
