package vantage.ontology.edm;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Attr;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A record as XML, and ways to look at its elements by EDM's names, whatever prefixes the file uses. It is not read as
 * RDF, since an RDF parser forgets the order of elements and gives up at the first bad address.
 */
record EdmDocument(Document dom) {
    static final int DEEPEST = 50;

    static final String ABOUT = "rdf:about";
    static final String LINK = "rdf:resource";
    static final String DATATYPE = "rdf:datatype";
    static final String LANGUAGE = "xml:lang";

    /** With no document type there can be no entity, so nothing is fetched or expanded. */
    static EdmDocument parse(byte[] xml) throws SAXException, IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler()); // throws, where the usual one also prints
            return new EdmDocument(builder.parse(new ByteArrayInputStream(xml)));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the JDK's XML parser lacks a feature", e);
        }
    }

    Element root() {
        return dom.getDocumentElement();
    }

    boolean isEdm() {
        return name(root()).equals("rdf:RDF");
    }

    /** Those directly under the root. */
    List<Element> resources() {
        return children(root());
    }

    List<Element> resources(String type) {
        return resources().stream().filter(each -> name(each).equals(type)).toList();
    }

    /** The aggregation, if it has another resource's address, so that a graph would take the two for one. */
    Optional<Element> aggregationSharingAnAddress() {
        return resources(Edm.AGGREGATION).stream()
                .limit(1)
                .filter(aggregation -> value(aggregation, ABOUT) != null)
                .filter(aggregation -> resources().stream()
                        .filter(other -> !name(other).equals(Edm.AGGREGATION))
                        .anyMatch(other -> Objects.equals(value(aggregation, ABOUT), value(other, ABOUT))))
                .findFirst();
    }

    /** The text, to be saved as UTF-8. */
    String xml() {
        StringWriter text = new StringWriter();
        text.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        try {
            Transformer copy = TransformerFactory.newDefaultInstance().newTransformer();
            copy.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            // Given the whole document, it would write in the encoding that the file came in.
            for (Node top = dom.getFirstChild(); top != null; top = top.getNextSibling()) {
                copy.transform(new DOMSource(top), new StreamResult(text));
                text.write('\n');
            }
        } catch (TransformerException e) {
            throw new IllegalStateException("XML could not be written to memory", e);
        }
        return text.toString();
    }

    static List<Element> children(Element parent) {
        List<Element> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element) {
                children.add(element);
            }
        }
        return children;
    }

    /** The name of an element or attribute with EDM's prefix, or else its whole IRI. */
    static String name(Node node) {
        return XMLConstants.XML_NS_URI.equals(node.getNamespaceURI())
                ? "xml:" + node.getLocalName()
                : Edm.name(Objects.toString(node.getNamespaceURI(), "") + node.getLocalName());
    }

    static @Nullable Attr attribute(Element element, String name) {
        return element.getAttributeNodeNS(namespace(name), name.substring(name.indexOf(':') + 1));
    }

    static @Nullable String value(Element element, String attribute) {
        Attr found = attribute(element, attribute);
        return found == null ? null : found.getValue();
    }

    static void set(Element element, String attribute, String value) {
        element.setAttributeNS(namespace(attribute), attribute, value);
    }

    /** The same for two fields that say the same. */
    static String fingerprint(Element field) {
        return String.join(
                "\0",
                name(field),
                Objects.toString(value(field, LINK), ""),
                Objects.toString(value(field, LANGUAGE), ""),
                field.getTextContent());
    }

    static String namespace(String name) {
        return name.startsWith("xml:") ? XMLConstants.XML_NS_URI : Edm.iri(name.substring(0, name.indexOf(':') + 1));
    }

    /** Whether the RDF parser that Europeana uses takes it. */
    static boolean isLegal(String address) {
        try {
            IRIx.create(address);
            return address.chars().noneMatch(Character::isWhitespace);
        } catch (IRIException illegal) {
            return false;
        }
    }
}
