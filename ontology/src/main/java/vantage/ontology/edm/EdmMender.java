package vantage.ontology.edm;

import static vantage.ontology.edm.EdmDocument.ABOUT;
import static vantage.ontology.edm.EdmDocument.LANGUAGE;
import static vantage.ontology.edm.EdmDocument.LINK;
import static vantage.ontology.edm.EdmDocument.children;
import static vantage.ontology.edm.EdmDocument.name;
import static vantage.ontology.edm.EdmDocument.set;
import static vantage.ontology.edm.EdmDocument.value;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** Mends the faults of a record that can be put right in only one way, and fills the gaps that it is told how to. */
public final class EdmMender {
    /** The prose of an object's description. Names, dates and identifiers are in no language. */
    private static final Set<String> PROSE = Set.of(
            "dc:title",
            "dc:description",
            "dc:type",
            "dc:subject",
            "dc:format",
            "dc:coverage",
            "dcterms:alternative",
            "dcterms:medium",
            "dcterms:provenance",
            "dcterms:spatial",
            "dcterms:temporal",
            "dcterms:tableOfContents",
            "edm:hasType");

    /**
     * What a person says of all the records. Each is used only where a record has none of its own.
     *
     * @param language of the object's texts
     * @param rights the address of an accepted statement
     * @param provider who passes the records to Europeana
     */
    public record Gaps(
            @Nullable String language,
            @Nullable String rights,
            @Nullable String provider) {
        public static final Gaps NONE = new Gaps(null, null, null);
    }

    /**
     * A mended copy, which may still have other faults.
     *
     * @param xml to be saved as UTF-8
     * @param changes one sentence for each kind of change
     */
    public record Mended(String xml, List<String> changes) {}

    private final EdmDocument record;
    private final Set<String> changes = new LinkedHashSet<>();

    private EdmMender(EdmDocument record) {
        this.record = record;
    }

    /** Empty when nothing was changed, or the bytes are no record. */
    public static Optional<Mended> mend(byte[] xml, Gaps gaps) {
        if (xml.length > EdmCheck.MOST_BYTES) {
            return Optional.empty();
        }
        try {
            EdmDocument record = EdmDocument.parse(xml);
            List<String> changes = record.isEdm() ? mend(record, gaps) : List.of();
            return changes.isEmpty() ? Optional.empty() : Optional.of(new Mended(record.xml(), changes));
        } catch (SAXException | IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Changes the record in place. */
    static List<String> mend(EdmDocument record, Gaps gaps) {
        EdmMender mender = new EdmMender(record);
        record.resources().forEach(mender::flatten);
        for (Element resource : record.resources()) {
            Edm.Layout layout = Edm.LAYOUTS.get(name(resource));
            if (layout != null) {
                new FieldMender(resource, mender.changes).mend();
                mender.fill(resource, gaps);
                mender.dropRepeats(resource);
                mender.sort(resource, layout);
            }
        }
        record.aggregationSharingAnAddress().ifPresent(mender::giveOwnAddress);
        return List.copyOf(mender.changes);
    }

    private void flatten(Element resource) {
        for (Element field : children(resource)) {
            List<Element> nested = children(field);
            if (nested.size() != 1 || !Edm.LAYOUTS.containsKey(name(nested.get(0))) || value(field, LINK) != null) {
                continue;
            }
            Element inner = nested.get(0);
            String about = value(inner, ABOUT);
            if (about != null) {
                record.root().appendChild(inner);
                record.root().appendChild(record.dom().createTextNode("\n"));
                set(field, LINK, about);
                changes.add("Moved " + name(inner) + " out of " + name(field) + ", and linked to it.");
                flatten(inner);
            }
        }
    }

    /** Nothing links to an aggregation, so its address can change. */
    private void giveOwnAddress(Element aggregation) {
        String shared = String.valueOf(value(aggregation, ABOUT));
        set(aggregation, ABOUT, shared + (shared.contains("#") ? "-" : "#") + "aggregation");
        changes.add("Gave ore:Aggregation an address of its own.");
    }

    private void fill(Element resource, Gaps gaps) {
        if (name(resource).equals(Edm.AGGREGATION)) {
            if (gaps.rights() != null && lacks(resource, "edm:rights")) {
                set(added(resource, "edm:rights"), LINK, gaps.rights());
            }
            if (gaps.provider() != null && lacks(resource, "edm:provider")) {
                added(resource, "edm:provider").setTextContent(gaps.provider());
            }
        } else if (name(resource).equals(Edm.OBJECT) && gaps.language() != null) {
            for (Element field : children(resource)) {
                if (PROSE.contains(name(field)) && value(field, LINK) == null && value(field, LANGUAGE) == null) {
                    set(field, LANGUAGE, gaps.language());
                    changes.add("Marked " + name(field) + " as being in " + gaps.language() + ".");
                }
            }
        }
    }

    private static boolean lacks(Element resource, String field) {
        return children(resource).stream().noneMatch(child -> name(child).equals(field));
    }

    private Element added(Element resource, String name) {
        Element field = record.dom().createElementNS(EdmDocument.namespace(name), name);
        resource.appendChild(field);
        resource.appendChild(record.dom().createTextNode("\n"));
        changes.add("Added " + name + ".");
        return field;
    }

    private void dropRepeats(Element resource) {
        Set<String> seen = new HashSet<>();
        for (Element field : children(resource)) {
            if (Edm.SINGLE.contains(name(field)) && !seen.add(EdmDocument.fingerprint(field))) {
                resource.removeChild(field);
                changes.add("Removed a repeat of " + name(field) + ".");
            }
        }
    }

    /** The fields swap places among themselves, so the indentation stays. */
    private void sort(Element resource, Edm.Layout layout) {
        List<Element> fields = children(resource).stream()
                .filter(field -> layout.rank(name(field)) >= 0)
                .toList();
        List<Element> sorted = fields.stream()
                .sorted(Comparator.comparingInt(field -> layout.rank(name(field))))
                .toList();
        if (sorted.equals(fields)) {
            return;
        }
        List<Node> places = new ArrayList<>();
        for (Element field : fields) {
            Node place = record.dom().createComment("");
            resource.replaceChild(place, field);
            places.add(place);
        }
        for (int index = 0; index < places.size(); index++) {
            resource.replaceChild(sorted.get(index), places.get(index));
        }
        changes.add("Put the fields of " + name(resource) + " in order.");
    }
}
