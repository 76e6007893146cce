package hindo.study.word;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.SurfaceForm;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.study.Kana;
import java.util.Optional;
import java.util.regex.Pattern;

/** Some verbs voice the ending after them, so that 読んで and 泳いだり have the て and たり of other verbs. */
final class VoicedEndings {
    private static final Pattern VOICING_VERB = Pattern.compile(".*[ぐぬぶむ]");
    private static final Pattern VOICING_STEM = Pattern.compile(".*[いん]");
    private static final Pattern VOICED = Pattern.compile("[だでどじ].*");

    private VoicedEndings() {}

    static boolean voicesItsEnding(SurfaceForm form) {
        WordForm word = form.word();
        return word != null
                && word.pos() == PartOfSpeech.VERB
                && VOICING_STEM.matcher(form.surface()).matches()
                && VOICING_VERB.matcher(word.spelling()).matches();
    }

    /** The ending as it would stand after any other verb, or empty if the form can be no voiced ending. */
    static Optional<SurfaceForm> unvoiced(SurfaceForm form) {
        WordForm word = form.word();
        if (word == null
                || word.wordClass() != WordClass.GRAMMAR
                || !VOICED.matcher(form.surface()).matches()) {
            return Optional.empty();
        }
        // The じ of 読んじゃう stands for ぢ.
        String surface = Kana.unvoiced(form.surface().substring(0, 1).replace('じ', 'ぢ'))
                + form.surface().substring(1);
        // The だら of 読んだら has the lemma た, so a typed た finds it as it finds たら.
        return Optional.of(SurfaceForm.of(surface, word.withSpelling(word.lemma())));
    }
}
