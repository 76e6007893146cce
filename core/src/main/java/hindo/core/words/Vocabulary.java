package hindo.core.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers word forms from 0 in the order in which they are first met. It is for one thread. */
public final class Vocabulary {
    /** Few news articles have more. */
    private static final int USUAL_FORMS = 512;

    private final Map<WordForm, Integer> numbers = new HashMap<>(2 * USUAL_FORMS);
    private final List<WordForm> forms = new ArrayList<>(USUAL_FORMS);

    /** Returns the form's number, and gives it the next one if it is new. */
    public int number(WordForm form) {
        Integer number = numbers.get(form);
        if (number == null) {
            number = forms.size();
            numbers.put(form, number);
            forms.add(form);
        }
        return number;
    }

    public WordForm form(int number) {
        return forms.get(number);
    }

    public int size() {
        return forms.size();
    }
}
