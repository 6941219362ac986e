package vantage.sensor.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * An element of an XML document that knows its line, which those of the DOM do not. No DTD is read, so no entity is
 * defined or fetched.
 *
 * @param where the document's name and the element's line
 */
record Xml(String name, Map<String, String> attributes, StringBuilder text, List<Xml> children, String where) {
    static final int MOST_BYTES = 16 << 20;
    private static final int MOST_ELEMENTS = 200_000;
    private static final int MOST_DEPTH = 64;

    /** Gives the root element. The text is decoded for the parser, which would print its own complaints. */
    static Xml read(InputStream bytes, String document) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            return read(
                    factory.createXMLStreamReader(XmlStreamReader.builder()
                            .setInputStream(bytes)
                            .setLenient(true)
                            .get()),
                    document);
        } catch (XMLStreamException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNumber();
            throw new BadScanException(
                    document + line, "the XML is damaged, or uses an entity", BadScanException.EXPORT_AGAIN);
        } catch (MissingResourceException e) { // the JDK lacks the text of one of its own complaints about a DTD
            throw new BadScanException(document, "the XML's DOCTYPE is damaged", BadScanException.EXPORT_AGAIN);
        }
    }

    private static Xml read(XMLStreamReader reader, String document) throws XMLStreamException {
        Deque<Xml> open = new ArrayDeque<>(List.of(new Xml("", Map.of(), new StringBuilder(), new ArrayList<>(), "")));
        for (int elements = 0; reader.hasNext(); ) {
            switch (reader.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    Xml element = startedAt(reader, document);
                    if (++elements > MOST_ELEMENTS || open.size() > MOST_DEPTH) {
                        throw element.damaged("the XML is larger or deeper than any that describes scans");
                    }
                    open.getLast().children.add(element);
                    open.add(element);
                }
                case XMLStreamConstants.END_ELEMENT -> open.removeLast();
                case XMLStreamConstants.CHARACTERS -> open.getLast().text.append(reader.getText());
                default -> {}
            }
        }
        return open.getFirst().children.get(0);
    }

    private static Xml startedAt(XMLStreamReader reader, String document) {
        Map<String, String> attributes = new HashMap<>();
        for (int k = 0; k < reader.getAttributeCount(); k++) {
            attributes.put(reader.getAttributeLocalName(k), reader.getAttributeValue(k));
        }
        String where = document + ", line " + reader.getLocation().getLineNumber();
        return new Xml(reader.getLocalName(), attributes, new StringBuilder(), new ArrayList<>(), where);
    }

    Optional<Xml> child(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).findFirst();
    }

    Xml required(String childName) {
        return child(childName).orElseThrow(() -> damaged("the element " + childName + " is missing"));
    }

    String attribute(String attributeName, String otherwise) {
        return attributes.getOrDefault(attributeName, otherwise).strip();
    }

    double number(String written) {
        try {
            return Double.parseDouble(written);
        } catch (NumberFormatException e) {
            throw damaged("a number should stand where " + Fields.quoted(written) + " does");
        }
    }

    long whole(String written) {
        try {
            return Long.parseLong(written);
        } catch (NumberFormatException e) {
            throw damaged("a whole number should stand where " + Fields.quoted(written) + " does");
        }
    }

    BadScanException damaged(String cause) {
        return new BadScanException(where, cause, BadScanException.EXPORT_AGAIN);
    }
}
