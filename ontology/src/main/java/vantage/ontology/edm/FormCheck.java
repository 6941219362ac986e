package vantage.ontology.edm;

import static vantage.ontology.edm.EdmDocument.ABOUT;
import static vantage.ontology.edm.EdmDocument.DATATYPE;
import static vantage.ontology.edm.EdmDocument.LANGUAGE;
import static vantage.ontology.edm.EdmDocument.LINK;
import static vantage.ontology.edm.EdmDocument.children;
import static vantage.ontology.edm.EdmDocument.name;
import static vantage.ontology.edm.EdmDocument.value;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Finds the faults in how a record is written, which a graph cannot show: order, nesting, attributes and addresses. */
final class FormCheck {
    private static final Pattern LANGUAGE_TAG = Pattern.compile("[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8}){0,8}");
    private static final String ILLEGAL =
            "The address is not a legal one. Spaces, square brackets and the like must be percent-encoded.";

    /** Fields whose text is a number or a fixed word. */
    private static final Set<String> BARE = Set.of(
            "edm:type",
            "edm:ugc",
            "edm:pointCount",
            "edm:polygonCount",
            "edm:vertexCount",
            "wgs84_pos:lat",
            "wgs84_pos:long",
            "wgs84_pos:alt");

    private final Element resource;
    private final List<Fault> faults;

    private FormCheck(Element resource, List<Fault> faults) {
        this.resource = resource;
        this.faults = faults;
    }

    static List<Fault> of(EdmDocument record) {
        List<Fault> faults = new ArrayList<>();
        for (String type : List.of(Edm.OBJECT, Edm.AGGREGATION)) {
            int count = record.resources(type).size();
            if (count != 1) {
                faults.add(Fault.ofRecord(
                        "A record must have one " + type + " directly under rdf:RDF, and this has " + count + "."));
            }
        }
        record.aggregationSharingAnAddress()
                .ifPresent(aggregation -> new FormCheck(aggregation, faults)
                        .report(ABOUT, null, "Another resource has the same address. The aggregation needs its own."));
        FormCheck root = new FormCheck(record.root(), faults);
        root.checkAttributes(record.root(), null, Set.of());
        root.checkNoLooseText();
        record.resources().forEach(resource -> new FormCheck(resource, faults).checkResource());
        return faults;
    }

    static boolean isLanguageTag(@Nullable String tag) {
        return tag != null && LANGUAGE_TAG.matcher(tag).matches();
    }

    /** The attributes that Europeana's XML schema allows on a field. */
    static Set<String> attributesOf(String field) {
        if (BARE.contains(field)) {
            return Set.of();
        }
        if (Edm.LINKS.contains(field)) {
            return Set.of(LINK);
        }
        // Which fields cannot be links is for the shapes to say.
        return Edm.TEXTS.contains(field) || field.equals("cc:deprecatedOn")
                ? Set.of(LINK, LANGUAGE, DATATYPE, "edm:wasGeneratedBy", "edm:confidenceLevel")
                : Set.of(LINK, LANGUAGE, "edm:wasGeneratedBy", "edm:confidenceLevel");
    }

    private void checkResource() {
        Edm.Layout layout = Edm.LAYOUTS.get(name(resource));
        if (layout == null) {
            report(null, null, "Europeana takes no resource of this class.");
            return;
        }
        String about = value(resource, ABOUT);
        if (about == null || about.isEmpty()) {
            report(null, null, "It has no address. Give it one as rdf:about.");
        } else if (!EdmDocument.isLegal(about)) {
            report(ABOUT, about, ILLEGAL);
        }
        checkAttributes(resource, null, Set.of(ABOUT));
        checkNoLooseText();
        checkOrder(layout);
        children(resource).forEach(this::checkField);
    }

    /** A graph has no repeats, so a single field that is given twice alike is also found here. */
    private void checkOrder(Edm.Layout layout) {
        String latest = null;
        Set<String> seen = new HashSet<>();
        for (Element field : children(resource)) {
            String name = name(field);
            if (name.equals("rdf:type")) {
                report(name, value(field, LINK), "A resource has its class as its name, and takes no other.");
            } else if (Edm.SINGLE.contains(name) && !seen.add(EdmDocument.fingerprint(field))) {
                report(name, null, "It is given twice, and only one is allowed.");
            } else if (layout.rank(name) >= 0 && latest != null && layout.rank(name) < layout.rank(latest)) {
                report(name, null, "It is out of order: Europeana's schema wants it before " + latest + ".");
            } else if (layout.rank(name) >= 0) {
                latest = name;
            }
        }
    }

    private void checkField(Element field) {
        String name = name(field);
        String link = value(field, LINK);
        String language = value(field, LANGUAGE);
        if (!children(field).isEmpty()) {
            report(
                    name,
                    null,
                    "It holds further elements. Every resource must stand directly under rdf:RDF, and text must have no markup.");
        } else if (link != null && !field.getTextContent().isEmpty()) {
            report(name, link, "It has both a link and text, if only a space. Keep one of them.");
        }
        if ("".equals(link)) {
            report(name, null, "The link is empty. Give an address, or leave the field out.");
        } else if (link != null && !EdmDocument.isLegal(link)) {
            report(name, link, ILLEGAL);
        }
        if ("".equals(language)) {
            report(name, null, "Its xml:lang is empty. Give a language code, or leave xml:lang out.");
        } else if (language != null && !isLanguageTag(language)) {
            report(name, language, "Its xml:lang is not a language code, such as en or pt-BR.");
        }
        checkAttributes(field, name, attributesOf(name));
    }

    private void checkAttributes(Element element, @Nullable String field, Set<String> allowed) {
        for (int index = 0; index < element.getAttributes().getLength(); index++) {
            Node attribute = element.getAttributes().item(index);
            boolean ofXmlItself = XMLConstants.XMLNS_ATTRIBUTE_NS_URI.equals(attribute.getNamespaceURI())
                    || XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(attribute.getNamespaceURI());
            if (!ofXmlItself && !allowed.contains(name(attribute))) {
                report(field, null, "It may not have the attribute " + name(attribute) + ".");
            }
        }
    }

    private void checkNoLooseText() {
        for (Node child = resource.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Text text && !text.getData().isBlank()) {
                report(null, text.getData().strip(), "It holds text that is in no field.");
            }
        }
    }

    private void report(@Nullable String field, @Nullable String value, String message) {
        faults.add(new Fault(name(resource), value(resource, ABOUT), field, value, message, true, false));
    }
}
