package hindo.study.record;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.study.Ruby;
import hindo.study.examples.Example;
import hindo.study.glossary.Meaning;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;

/** A word or phrase that was picked, with all that its card shows. It is a row of the table {@code picked}. */
public record Pick(WordForm word, Meaning meaning, Example example) {
    static final String COLUMNS =
            "lemma, reading, class, pos, word, senses, other_senses, phrase, sentence, begins, ends, furigana, url, headline, file";

    /** The values of {@link #COLUMNS}. */
    List<Object> values() {
        return List.of(
                word.lemma(),
                word.reading(),
                word.wordClass().label(),
                word.pos().label(),
                word.spelling(),
                String.join("\n", meaning.likeliest()),
                String.join("\n", meaning.others()),
                meaning.phrase(),
                example.sentence(),
                example.begin(),
                example.end(),
                example.furigana().stream()
                        .map(ruby -> ruby.begin() + " " + ruby.end() + " " + ruby.reading())
                        .collect(Collectors.joining("\n")),
                example.origin().url(),
                example.origin().headline(),
                example.origin().input());
    }

    static Pick of(ResultSet row) throws SQLException {
        PartOfSpeech pos = PartOfSpeech.ofLabel(row.getString("pos"));
        List<Ruby> furigana = row.getString("furigana")
                .lines()
                .map(line -> line.split(" ", 3))
                .map(parts -> new Ruby(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), parts[2]))
                .toList();
        return new Pick(
                new WordForm(
                        row.getString("lemma"),
                        row.getString("reading"),
                        WordClass.ofLabel(row.getString("class")),
                        pos,
                        row.getString("word")),
                new Meaning(
                        pos,
                        row.getString("senses").lines().toList(),
                        row.getString("other_senses").lines().toList(),
                        row.getString("phrase")),
                new Example(
                        row.getString("sentence"),
                        row.getInt("begins"),
                        row.getInt("ends"),
                        furigana,
                        new Example.Origin(row.getString("url"), row.getString("headline"), row.getString("file"))));
    }
}
