package vantage.ontology.rdf;

import java.time.Instant;
import java.time.LocalDate;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFNode;
import org.jspecify.annotations.Nullable;
import vantage.ontology.text.Text;

/**
 * Adds statements about one resource to a graph. Terms are prefixed names, such as {@code crm:P2_has_type}. A null
 * value adds nothing: what is unknown goes unsaid.
 */
public record Subject(Model graph, String iri) {
    public Subject is(String type) {
        return term("rdf:type", type);
    }

    public Subject label(String label) {
        return text("rdfs:label", label);
    }

    public Subject term(String property, String term) {
        return link(property, graph.expandPrefix(term));
    }

    public Subject link(String property, @Nullable String target) {
        return target == null ? this : add(property, graph.createResource(target));
    }

    /** Links to another resource and returns that one. */
    public Subject linked(String property, String target) {
        link(property, target);
        return new Subject(graph, target);
    }

    public Subject text(String property, @Nullable String text) {
        return text(property, text, null);
    }

    public Subject text(String property, @Nullable String text, @Nullable String language) {
        return text == null
                ? this
                : add(property, graph.createLiteral(Text.legal(text), language == null ? "" : language));
    }

    public Subject number(String property, double value) {
        String digits = Text.decimal(value);
        return typed(property, digits, digits.contains(".") ? XSDDatatype.XSDdecimal : XSDDatatype.XSDinteger);
    }

    public Subject flag(String property, boolean value) {
        return typed(property, String.valueOf(value), XSDDatatype.XSDboolean);
    }

    public Subject time(String property, Instant instant) {
        return typed(property, Text.time(instant), XSDDatatype.XSDdateTime);
    }

    public Subject day(String property, LocalDate day) {
        return typed(property, day.toString(), XSDDatatype.XSDdate);
    }

    private Subject typed(String property, String lexical, XSDDatatype type) {
        return add(property, graph.createTypedLiteral(lexical, type));
    }

    private Subject add(String property, RDFNode value) {
        graph.add(graph.createResource(iri), graph.createProperty(graph.expandPrefix(property)), value);
        return this;
    }
}
