package vantage.ontology.edm;

import static vantage.ontology.edm.EdmDocument.ABOUT;
import static vantage.ontology.edm.EdmDocument.DATATYPE;
import static vantage.ontology.edm.EdmDocument.LANGUAGE;
import static vantage.ontology.edm.EdmDocument.LINK;
import static vantage.ontology.edm.EdmDocument.attribute;
import static vantage.ontology.edm.EdmDocument.children;
import static vantage.ontology.edm.EdmDocument.name;
import static vantage.ontology.edm.EdmDocument.set;
import static vantage.ontology.edm.EdmDocument.value;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import vantage.ontology.terms.Rights;

/** Mends the single values of one resource, and adds to {@code changes} a sentence for each that it does. */
record FieldMender(Element resource, Set<String> changes) {
    private static final Pattern ILLEGAL_IN_ADDRESS = Pattern.compile("[ \"<>\\[\\]\\\\^`{|}]|%(?![0-9A-Fa-f]{2})");
    private static final Set<String> MEDIA = Set.of("TEXT", "VIDEO", "IMAGE", "SOUND", "3D");

    void mend() {
        Attr about = attribute(resource, ABOUT);
        if (about != null) {
            respell(about, legal(about.getValue()), "the address of " + name(resource));
        }
        for (Element field : children(resource)) {
            if (!children(field).isEmpty()) {
                continue;
            }
            if (isSpare(field)) {
                resource.removeChild(field);
            } else {
                mendAttributes(field);
                mendText(field);
                mendLink(field);
            }
        }
    }

    private boolean isSpare(Element field) {
        String name = name(field);
        String link = value(field, LINK);
        boolean mustBeFilled = link != null || Edm.LINKS.contains(name) || name.equals("edm:provider");
        boolean nothingElse = field.getAttributes().getLength() == (link == null ? 0 : 1);
        if (mustBeFilled
                && nothingElse
                && (link == null || link.isBlank())
                && field.getTextContent().isBlank()) {
            changes.add("Removed an empty " + name + ".");
            return true;
        }
        if (name.equals("ebucore:hasMimeType")
                || (name.equals("rdfs:label") && name(resource).equals("svcs:Service"))) {
            changes.add("Removed " + name + ", which Europeana does not take from a provider.");
            return true;
        }
        return false;
    }

    private void mendAttributes(Element field) {
        for (String name : List.of(LINK, LANGUAGE, DATATYPE)) {
            Attr attribute = attribute(field, name);
            boolean unwanted =
                    !name.equals(LINK) && !FormCheck.attributesOf(name(field)).contains(name);
            if (attribute != null && (attribute.getValue().isBlank() || unwanted)) {
                field.removeAttributeNode(attribute);
                changes.add("Removed " + name + " from " + name(field) + ".");
            }
        }
        Attr language = attribute(field, LANGUAGE);
        if (language != null
                && FormCheck.isLanguageTag(language.getValue().strip().replace('_', '-'))) {
            respell(language, language.getValue().strip().replace('_', '-'), "the language of " + name(field));
        }
    }

    private void mendText(Element field) {
        String name = name(field);
        String text = field.getTextContent();
        String capitals = text.strip().toUpperCase(Locale.ROOT);
        String link = value(field, LINK);
        if (name.equals("edm:type") && MEDIA.contains(capitals) && !capitals.equals(text)) {
            field.setTextContent(capitals);
            changes.add("Respelt edm:type as " + capitals + ".");
        } else if (link == null && Edm.LINKS.contains(name) && text.strip().matches("https?://\\S+")) {
            set(field, LINK, text.strip());
            field.setTextContent("");
            changes.add("Made the address in " + name + " a link.");
        } else if (link != null
                && !text.isEmpty()
                && (text.isBlank() || text.strip().equals(link))) {
            field.setTextContent("");
            changes.add("Left only the link in " + name + ".");
        }
    }

    private void mendLink(Element field) {
        Attr link = attribute(field, LINK);
        if (link != null) {
            String address = legal(link.getValue());
            String mended = switch (name(field)) {
                case "edm:rights", "odrl:inheritFrom" -> Rights.mended(address);
                case "schema:digitalSourceType" ->
                    address.replaceFirst("^http://cv\\.iptc\\.org/", "https://cv.iptc.org/");
                case "edm:intendedUsage" ->
                    address.replaceFirst("^https://data\\.europeana\\.eu/", "http://data.europeana.eu/");
                default -> address;
            };
            respell(link, mended, name(field));
        }
    }

    private void respell(Attr attribute, String mended, String what) {
        if (!mended.equals(attribute.getValue())) {
            attribute.setValue(mended);
            changes.add("Respelt " + what + " as " + mended + ".");
        }
    }

    /** The same address always gives the same result, so links within the record still meet. */
    private static String legal(String address) {
        if (EdmDocument.isLegal(address)) {
            return address;
        }
        String encoded = ILLEGAL_IN_ADDRESS
                .matcher(address.strip())
                .replaceAll(sign ->
                        String.format(Locale.ROOT, "%%%02X", (int) sign.group().charAt(0)));
        return EdmDocument.isLegal(encoded) ? encoded : address;
    }
}
