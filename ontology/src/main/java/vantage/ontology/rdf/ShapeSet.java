package vantage.ontology.rdf;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.shacl.ShaclValidator;
import org.apache.jena.shacl.Shapes;
import org.apache.jena.shacl.validation.ReportEntry;
import org.apache.jena.shacl.validation.Severity;
import org.apache.jena.shacl.vocabulary.SHACL;
import org.apache.jena.sparql.path.P_Alt;
import org.apache.jena.sparql.path.P_Link;
import org.apache.jena.sparql.path.Path;
import org.jspecify.annotations.Nullable;

/** SHACL shapes, whose results are put in the words that the shapes themselves hold. Safe on any thread. */
public final class ShapeSet {
    private static final String SHAPE = "urn:vantage:shape:";

    /**
     * A way in which data falls short of a shape.
     *
     * @param property what it is about: the shape's {@code shape:key}, or else the property on its path
     * @param value the value at fault, when one is
     * @param blocking whether it is a violation
     * @param notice whether it only informs, and asks for nothing
     */
    public record Breach(
            Resource focus,
            @Nullable Resource property,
            @Nullable RDFNode value,
            String message,
            boolean blocking,
            boolean notice) {}

    private final Model source;
    private final Shapes shapes;

    public ShapeSet(Model source) {
        this.source = source;
        this.shapes = Shapes.parse(source);
    }

    /** In a fixed order, blocking ones first. */
    public List<Breach> check(Model data) {
        return ShaclValidator.get().validate(shapes, data.getGraph()).getEntries().stream()
                .map(entry -> breach(entry, data))
                .distinct()
                .sorted(Comparator.comparing((Breach breach) -> !breach.blocking())
                        .thenComparing(Breach::message)
                        .thenComparing(breach -> breach.focus() + " " + breach.property() + " " + breach.value()))
                .toList();
    }

    private Breach breach(ReportEntry entry, Model data) {
        Resource shape = source.wrapAsResource(entry.source());
        Resource key = shape.getPropertyResourceValue(source.createProperty(SHAPE, "key"));
        return new Breach(
                data.wrapAsResource(entry.focusNode()),
                key == null ? property(entry, data) : key,
                entry.value() == null ? null : data.asRDFNode(entry.value()),
                shape.getRequiredProperty(source.createProperty(SHACL.message.getURI()))
                        .getString(),
                entry.severity().equals(Severity.Violation),
                entry.severity().equals(Severity.Info));
    }

    /** Of a path's alternatives, the one that holds the faulty value, or else the first. */
    private static @Nullable Resource property(ReportEntry entry, Model data) {
        return alternatives(entry.resultPath())
                .filter(each ->
                        entry.value() == null || data.getGraph().contains(entry.focusNode(), each, entry.value()))
                .findFirst()
                .map(data::wrapAsResource)
                .orElse(null);
    }

    private static Stream<Node> alternatives(@Nullable Path path) {
        if (path instanceof P_Alt either) {
            return Stream.concat(alternatives(either.getLeft()), alternatives(either.getRight()));
        }
        return path instanceof P_Link link ? Stream.of(link.getNode()) : Stream.empty();
    }
}
