package hindo.study.glossary;

import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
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
    /** The lists of frequent words that make an entry {@code (P)} in EDICT. */
    private static final Set<String> COMMON = Set.of("news1", "ichi1", "spec1", "spec2", "gai1");

    /** JMdict's own elements go three deep. */
    private static final int DEEPEST = 20;

    private Jmdict() {}

    /** Passes on the entries whose spelling and reading are wanted, and returns how many the file has. */
    static long read(Reader text, BiPredicate<String, String> wanted, Consumer<Entry> entries)
            throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        XMLStreamReader xml = factory.createXMLStreamReader(text);
        long found = 0;
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT
                    && xml.getLocalName().equals("entry")) {
                Element entry = Element.read(xml);
                found += entry.all("sense").findAny().isPresent() ? 1 : 0;
                entry.all("r_ele").forEach(reading -> entries(entry, reading, wanted, entries));
            }
        }
        return found;
    }

    private static void entries(
            Element entry, Element kana, BiPredicate<String, String> wanted, Consumer<Entry> entries) {
        String reading = String.join("", kana.texts("reb"));
        List<Element> spellings = entry.all("k_ele")
                .filter(kanji -> kana.texts("re_nokanji").isEmpty())
                .filter(kanji -> kana.allows("re_restr", String.join("", kanji.texts("keb"))))
                .toList();
        for (Element written : spellings.isEmpty() ? List.of(kana) : spellings) {
            String spelling = spellings.isEmpty() ? reading : String.join("", written.texts("keb"));
            if (wanted.test(spelling, reading)) {
                boolean common = kana.texts("re_pri").stream().anyMatch(COMMON::contains);
                entries.accept(new Entry(spelling, reading, common, senses(entry, spelling, reading)));
            }
        }
    }

    private static List<Sense> senses(Element entry, String spelling, String reading) {
        List<Sense> senses = new ArrayList<>();
        List<String> pos = List.of();
        for (Element sense : entry.all("sense").toList()) {
            pos = sense.texts("pos").isEmpty() ? pos : sense.texts("pos"); // it holds until another is given
            Set<String> tags = new HashSet<>(pos);
            Stream.of("misc", "field", "dial").map(sense::texts).forEach(tags::addAll);
            List<String> glosses = sense.all("gloss")
                    .filter(gloss -> gloss.isEnglish && !gloss.text.isEmpty())
                    .map(Element::text)
                    .toList();
            if (!glosses.isEmpty() && sense.allows("stagk", spelling) && sense.allows("stagr", reading)) {
                senses.add(new Sense(Set.copyOf(tags), glosses));
            }
        }
        return senses;
    }

    private record Element(String name, boolean isEnglish, String text, List<Element> children) {
        static Element read(XMLStreamReader xml) throws XMLStreamException {
            String name = xml.getLocalName();
            String language = xml.getAttributeValue(XMLConstants.XML_NS_URI, "lang");
            StringBuilder text = new StringBuilder();
            List<Element> children = new ArrayList<>();
            for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
                if (event == XMLStreamConstants.START_ELEMENT) {
                    children.add(read(xml));
                } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
                    text.append(xml.getLocalName());
                } else if (xml.isCharacters()) {
                    text.append(xml.getText());
                }
            }
            return new Element(
                    name,
                    language == null || language.equals("eng"),
                    text.toString().strip(),
                    children);
        }

        Stream<Element> all(String child) {
            return children.stream().filter(element -> element.name.equals(child));
        }

        List<String> texts(String child) {
            return all(child).map(Element::text).toList();
        }

        /** A restriction that is absent allows every form. */
        boolean allows(String restriction, String form) {
            List<String> only = texts(restriction);
            return only.isEmpty() || only.contains(form);
        }
    }
}
