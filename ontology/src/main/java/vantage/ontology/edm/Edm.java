package vantage.ontology.edm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import vantage.ontology.rdf.Jena;

/** EDM's classes and fields, as our shapes list them. Names are prefixed ones, such as {@code dc:title}. */
final class Edm {
    static final String OBJECT = "edm:ProvidedCHO";
    static final String AGGREGATION = "ore:Aggregation";

    static final Model SHAPES = Jena.turtle("edm-shapes.ttl", "rights-shapes.ttl");

    /** By class, in the order in which we write them. */
    static final Map<String, Layout> LAYOUTS = layouts();

    /** The fields that can hold nothing but a link. */
    static final List<String> LINKS = alternatives("shape:Links");

    /** The fields that can hold nothing but text. */
    static final List<String> TEXTS = alternatives("shape:Texts");

    /** The fields of which a resource can have only one. */
    static final Set<String> SINGLE = SHAPES.listSubjectsWithProperty(property("sh:maxCount"))
            .mapWith(shape ->
                    name(shape.getPropertyResourceValue(property("sh:path")).getURI()))
            .toSet();

    /**
     * The fields of a class, in the order of Europeana's XML schema.
     *
     * @param lastOfAnyOrder the fields up to this index may be mixed
     */
    record Layout(List<String> fields, int lastOfAnyOrder) {
        /** A field must not follow one of higher rank. It is -1 for a field that the class does not have. */
        int rank(String field) {
            int index = fields.indexOf(field);
            return index < 0 ? -1 : Math.max(index, lastOfAnyOrder);
        }
    }

    private Edm() {}

    static String iri(String name) {
        return SHAPES.expandPrefix(name);
    }

    /** The whole IRI, where EDM has no prefix for it. */
    static String name(String iri) {
        return SHAPES.shortForm(iri);
    }

    static Property property(String name) {
        return SHAPES.createProperty(iri(name));
    }

    /** In a fixed order, as are {@link #values}. */
    static List<Resource> all(Model record, String type) {
        return record.listSubjectsWithProperty(property("rdf:type"), record.createResource(iri(type))).toList().stream()
                .sorted(Comparator.comparing(Resource::toString))
                .toList();
    }

    static Stream<RDFNode> values(Resource resource, String... fields) {
        return Stream.of(fields)
                .flatMap(field -> resource.listProperties(property(field)).toList().stream()
                        .map(Statement::getObject)
                        .sorted(Comparator.comparing(RDFNode::toString)));
    }

    static Stream<Resource> links(Resource resource, String... fields) {
        return values(resource, fields).filter(RDFNode::isResource).map(RDFNode::asResource);
    }

    /** Whether any of the fields has a value that is not blank. */
    static boolean has(Resource resource, String... fields) {
        return values(resource, fields).anyMatch(value -> !text(value).isBlank());
    }

    static boolean is(Resource resource, String type) {
        return resource.hasProperty(property("rdf:type"), SHAPES.createResource(iri(type)));
    }

    /** A literal's text or a link's address. */
    static String text(RDFNode value) {
        return value.isLiteral() ? value.asLiteral().getLexicalForm() : value.toString();
    }

    static String language(RDFNode value) {
        return value.isLiteral() ? value.asLiteral().getLanguage() : "";
    }

    private static Map<String, Layout> layouts() {
        Property order = property("sh:order");
        List<Resource> shapes =
                new ArrayList<>(SHAPES.listSubjectsWithProperty(order).toList());
        shapes.sort(Comparator.comparingInt(shape -> shape.getProperty(order).getInt()));
        Map<String, Layout> layouts = new LinkedHashMap<>();
        for (Resource shape : shapes) {
            List<String> fields = names(shape.getPropertyResourceValue(property("sh:ignoredProperties"))).stream()
                    .filter(field -> !field.equals("rdf:type"))
                    .toList();
            Resource last = shape.getPropertyResourceValue(property("shape:anyOrderUpTo"));
            layouts.put(
                    name(shape.getPropertyResourceValue(property("sh:targetClass"))
                            .getURI()),
                    new Layout(fields, last == null ? 0 : fields.indexOf(name(last.getURI()))));
        }
        return layouts;
    }

    private static List<String> alternatives(String shape) {
        return names(SHAPES.getResource(iri(shape))
                .getPropertyResourceValue(property("sh:path"))
                .getPropertyResourceValue(property("sh:alternativePath")));
    }

    private static List<String> names(Resource list) {
        return list.as(RDFList.class).asJavaList().stream()
                .map(item -> name(item.toString()))
                .toList();
    }
}
