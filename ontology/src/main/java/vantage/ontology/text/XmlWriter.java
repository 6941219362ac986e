package vantage.ontology.text;

import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Indented XML with the same line ends on every system. Attributes are given as name, value, name, value. */
public final class XmlWriter {
    /** Writes what an element holds. */
    public interface Content {
        void write(XmlWriter xml) throws XMLStreamException;
    }

    private final XMLStreamWriter out;
    private int depth;

    private XmlWriter(XMLStreamWriter out) {
        this.out = out;
    }

    public static String document(Content root) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            out.writeStartDocument("UTF-8", "1.0");
            root.write(new XmlWriter(out));
            out.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("XML could not be written to memory", e);
        }
        return text + "\n";
    }

    public void open(String name, String... attributes) throws XMLStreamException {
        newLine();
        out.writeStartElement(name);
        attributes(attributes);
        depth++;
    }

    public void close() throws XMLStreamException {
        depth--;
        newLine();
        out.writeEndElement();
    }

    public void empty(String name, String... attributes) throws XMLStreamException {
        newLine();
        out.writeEmptyElement(name);
        attributes(attributes);
    }

    /** Writes nothing when the text is null. */
    public void text(String name, @Nullable String text, String... attributes) throws XMLStreamException {
        if (text != null) {
            newLine();
            out.writeStartElement(name);
            attributes(attributes);
            out.writeCharacters(Text.legal(text));
            out.writeEndElement();
        }
    }

    private void attributes(String... attributes) throws XMLStreamException {
        for (int at = 0; at < attributes.length; at += 2) {
            out.writeAttribute(attributes[at], attributes[at + 1]);
        }
    }

    private void newLine() throws XMLStreamException {
        out.writeCharacters("\n" + "  ".repeat(depth));
    }
}
