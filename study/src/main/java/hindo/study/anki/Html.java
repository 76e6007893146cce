package hindo.study.anki;

/** Makes other people's text inert in an Anki field. */
final class Html {
    private Html() {}

    /**
     * Besides HTML, Anki acts on square brackets (sounds, LaTeX, furigana) and braces (clozes), but not on their
     * character references. MathJax reads the finished page, so a backslash is parted from what follows by an invisible
     * word joiner. Control characters go, since one of them separates a note's fields.
     */
    static String escape(String text) {
        StringBuilder html = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> html.append("&amp;");
                case '<' -> html.append("&lt;");
                case '>' -> html.append("&gt;");
                case '"' -> html.append("&quot;");
                case '[', ']', '{', '}', '$' ->
                    html.append("&#").append((int) c).append(';');
                case '\\' -> html.append("&#92;&#8288;");
                default -> html.append(Character.isISOControl(c) ? ' ' : c);
            }
        }
        return html.toString();
    }
}
