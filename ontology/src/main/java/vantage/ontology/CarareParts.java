package vantage.ontology;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import vantage.ontology.Particulars.Words;
import vantage.ontology.terms.Aat;
import vantage.ontology.terms.Period;
import vantage.ontology.text.XmlWriter;

/** The groups of elements that recur in a CARARE record. */
record CarareParts(XmlWriter xml, @Nullable String source) {
    void identity(String recordId, List<Words> names, String id) throws XMLStreamException {
        xml.open("recordInformation");
        xml.text("id", recordId);
        xml.text("source", source);
        xml.close();
        xml.open("appellation");
        words("name", names);
        xml.text("id", id);
        xml.close();
    }

    void english(String element, @Nullable String text) throws XMLStreamException {
        xml.text(element, text, "lang", "en");
    }

    void words(String element, List<Words> texts) throws XMLStreamException {
        for (Words words : texts) {
            xml.text(element, words.text(), "lang", language(words));
        }
    }

    /** For elements that can name one concept of a thesaurus. */
    void term(String element, Words term) throws XMLStreamException {
        if (term.concepts().size() != 1) {
            words(element, List.of(term));
            return;
        }
        Aat.Concept concept = term.concepts().get(0);
        xml.text(
                element,
                term.text(),
                "lang",
                language(term),
                "namespace",
                Aat.NAMESPACE,
                "term",
                concept.label(),
                "termUID",
                concept.uri());
    }

    void actor(String name, String role, @Nullable Period life) throws XMLStreamException {
        xml.open("actors");
        xml.text("name", name);
        english("roles", role);
        if (life != null) {
            // The years may be those of a life or of a career, so they are not given as birth and death.
            xml.open("vitalDates");
            xml.text("displayDate", life.begin() + "/" + life.end());
            xml.close();
        }
        xml.close();
    }

    void timeSpan(String start, @Nullable String end) throws XMLStreamException {
        xml.open("timeSpan");
        xml.text("startDate", start);
        xml.text("endDate", end);
        xml.close();
    }

    /** The schema demands a language, and "und" is the code for an undetermined one. */
    private static String language(Words words) {
        return requireNonNullElse(words.language(), "und");
    }
}
