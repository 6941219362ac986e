package vantage.ontology.edm;

import java.io.CharConversionException;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Resource;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import vantage.ontology.edm.Verdict.Outcome;
import vantage.ontology.rdf.ShapeSet;
import vantage.ontology.rdf.ShapeSet.Breach;

/** Says whether Europeana would take an EDM record, whoever made it, and why not. Safe to call from any thread. */
public final class EdmCheck {
    /** The records of real collections have some thousands of bytes. */
    public static final int MOST_BYTES = 8 << 20;

    private static final ShapeSet SHAPES = new ShapeSet(Edm.SHAPES);

    private EdmCheck() {}

    /** Any bytes at all give a verdict, never an exception. */
    public static Verdict of(byte[] xml) {
        if (xml.length > MOST_BYTES) {
            return Verdict.refusal(
                    Outcome.UNREADABLE, "It is larger than 8 MiB. Put each record in a file of its own.");
        }
        try {
            EdmDocument record = EdmDocument.parse(xml);
            if (!record.isEdm()) {
                return Verdict.refusal(
                        Outcome.NOT_EDM,
                        "It is not an EDM record: it begins with "
                                + record.root().getTagName()
                                + ", where a record begins with rdf:RDF and has nothing around it.");
            }
            return judge(record);
        } catch (SAXException | IOException e) {
            return Verdict.refusal(Outcome.UNREADABLE, xml.length == 0 ? "It is empty." : whyUnreadable(e));
        }
    }

    private static Verdict judge(EdmDocument record) {
        Model graph = Statements.of(record);
        List<Fault> faults = faults(record, graph);
        boolean passes = faults.stream().noneMatch(Fault::blocking);
        String id = Edm.all(graph, Edm.OBJECT).stream()
                .findFirst()
                .map(EdmCheck::address)
                .orElse(null);
        return new Verdict(
                passes ? Outcome.PASSES : Outcome.FAULTY,
                id,
                passes ? faults : marked(faults, record),
                Tiers.of(graph));
    }

    /** A fault is mendable if it is gone once the record has been mended. */
    private static List<Fault> marked(List<Fault> faults, EdmDocument record) {
        if (EdmMender.mend(record, EdmMender.Gaps.NONE).isEmpty()) {
            return faults;
        }
        Set<String> left =
                faults(record, Statements.of(record)).stream().map(Fault::kind).collect(Collectors.toSet());
        return faults.stream()
                .map(fault -> left.contains(fault.kind()) ? fault : fault.asMendable())
                .toList();
    }

    private static List<Fault> faults(EdmDocument record, Model graph) {
        return Stream.concat(
                        FormCheck.of(record).stream(),
                        SHAPES.check(graph).stream().map(EdmCheck::fault))
                .distinct()
                .sorted(Comparator.comparing(fault -> !fault.blocking()))
                .toList();
    }

    private static Fault fault(Breach breach) {
        boolean ofAValue = breach.value() != null && !breach.value().equals(breach.focus());
        return new Fault(
                Edm.LAYOUTS.keySet().stream()
                        .filter(type -> Edm.is(breach.focus(), type))
                        .findFirst()
                        .orElse(null),
                address(breach.focus()),
                breach.property() == null ? null : Edm.name(breach.property().getURI()),
                ofAValue && breach.value() != null ? Edm.text(breach.value()) : null,
                breach.message(),
                breach.blocking(),
                false);
    }

    private static @Nullable String address(Resource resource) {
        return resource.getURI().startsWith(Statements.UNNAMED) ? null : resource.getURI();
    }

    /** The parser's words are in the user's language, but these names in them are not translated. */
    private static String whyUnreadable(Exception failure) {
        String words = String.valueOf(failure.getMessage());
        if (words.contains("disallow-doctype-decl")) {
            return "It has a DOCTYPE, which is not read, since one can call in other files. Remove it, and write out any entities.";
        }
        if (words.contains("JAXP00010006")) {
            return "Its elements are nested more than " + EdmDocument.DEEPEST + " deep. A record has three levels.";
        }
        if (failure instanceof SAXParseException at && !(at.getException() instanceof CharConversionException)) {
            return "It is not well-formed XML, at line " + at.getLineNumber() + ", column " + at.getColumnNumber()
                    + ": " + words;
        }
        return "It is not text in the encoding that its first line names, or in UTF-8 if that names none. Save it again in UTF-8.";
    }
}
