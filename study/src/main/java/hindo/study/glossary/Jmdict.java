package hindo.study.glossary;

import hindo.study.glossary.GlossaryIndex.Headword;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads JMdict's XML, one entry at a time.
 *
 * <p>Its codes are entities, as <code>&amp;v1;</code> is. They are never expanded: the name is what is wanted, and the
 * file has several times the 64,000 expansions that Java allows. Nothing outside the file is opened.
 */
final class Jmdict {
    static final String NAME = "JMdict";

    /** The lists of frequent words that make an entry {@code (P)} in EDICT. */
    private static final Set<String> COMMON = Set.of("news1", "ichi1", "spec1", "spec2", "gai1");

    /** JMdict's own elements go three deep. */
    private static final int DEEPEST = 20;

    /** No text in XML can hold this character. */
    private static final String SEPARATOR = "\0";

    private final BiConsumer<List<Headword>, String> entries;
    private final List<String> spellings = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private Reading reading = new Reading();

    /** The name and the text of each element of the entry's senses, which most entries never need parsed. */
    private final StringBuilder senseElements = new StringBuilder();

    private Jmdict(BiConsumer<List<Headword>, String> entries) {
        this.entries = entries;
    }

    static void read(Reader file, BiConsumer<List<Headword>, String> entries) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        XMLStreamReader xml = factory.createXMLStreamReader(file);
        Jmdict jmdict = new Jmdict(entries);
        StringBuilder text = new StringBuilder();
        String language = null;
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    text.setLength(0);
                    language = xml.getAttributeValue(XMLConstants.XML_NS_URI, "lang");
                }
                case XMLStreamConstants.CHARACTERS -> text.append(xml.getText());
                case XMLStreamConstants.ENTITY_REFERENCE -> text.append(xml.getLocalName());
                case XMLStreamConstants.END_ELEMENT -> {
                    jmdict.take(
                            xml.getLocalName(),
                            language == null || language.equals("eng")
                                    ? text.toString().strip()
                                    : "");
                    text.setLength(0);
                }
                default -> {}
            }
        }
    }

    private void take(String element, String text) {
        switch (element) {
            case "keb" -> spellings.add(text);
            case "reb" -> reading.text = text;
            case "re_pri" -> reading.common |= COMMON.contains(text);
            case "re_restr", "re_nokanji" -> reading.only.add(text);
            case "r_ele" -> {
                readings.add(reading);
                reading = new Reading();
            }
            case "pos", "misc", "field", "dial", "stagk", "stagr", "gloss", "sense" ->
                senseElements.append(element).append(SEPARATOR).append(text).append(SEPARATOR);
            case "entry" -> endEntry();
            default -> {}
        }
    }

    private void endEntry() {
        List<Headword> headwords = new ArrayList<>();
        for (Reading kana : readings) {
            List<String> written = new ArrayList<>(spellings);
            written.removeIf(spelling -> !allows(kana.only, spelling));
            String sound = kana.text;
            for (String spelling : written.isEmpty() ? List.of(sound) : written) {
                headwords.add(new Headword(spelling, sound, kana.common));
            }
        }
        entries.accept(headwords, senseElements.toString());
        spellings.clear();
        readings.clear();
        senseElements.setLength(0);
    }

    static List<Sense> senses(String elements, String spelling, String reading) {
        List<Sense> senses = new ArrayList<>();
        Map<String, List<String>> sense = new HashMap<>();
        Function<String, List<String>> all = name -> sense.computeIfAbsent(name, absent -> new ArrayList<>());
        List<String> pos = List.of();
        String[] fields = elements.split(SEPARATOR, -1);
        for (int i = 0; i + 1 < fields.length; i += 2) {
            if (fields[i].equals("sense")) {
                pos = sense.getOrDefault("pos", pos); // It holds until another is given.
                Set<String> tags = new HashSet<>(pos);
                Stream.of("misc", "field", "dial").map(all).forEach(tags::addAll);
                if (sense.containsKey("gloss")
                        && allows(all.apply("stagk"), spelling)
                        && allows(all.apply("stagr"), reading)) {
                    senses.add(new Sense(Set.copyOf(tags), List.copyOf(all.apply("gloss"))));
                }
                sense.clear();
            } else if (!fields[i + 1].isEmpty()) {
                all.apply(fields[i]).add(fields[i + 1]);
            }
        }
        return senses;
    }

    /** A restriction that is absent allows every form. */
    private static boolean allows(List<String> only, String form) {
        return only.isEmpty() || only.contains(form);
    }

    private static final class Reading {
        /** The spellings that take this reading. {@code re_nokanji} adds an empty one, and so allows none. */
        final List<String> only = new ArrayList<>();

        String text = "";
        boolean common;
    }
}
