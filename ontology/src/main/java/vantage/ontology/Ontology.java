package vantage.ontology;

import java.util.Locale;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.rdf.model.Model;
import org.jspecify.annotations.Nullable;
import vantage.ontology.rdf.Jena;
import vantage.ontology.rdf.ShapeSet;

/** Our vocabulary, shapes and mapping to EDM, parsed once and only read thereafter. */
record Ontology(Model vocabulary, ShapeSet descriptionShapes, ShapeSet provenanceShapes, Query edmMapping) {
    private static @Nullable Ontology loaded;

    static synchronized Ontology get() {
        if (loaded == null) {
            loaded = new Ontology(
                    Jena.turtle("vocabulary.ttl"),
                    new ShapeSet(Jena.turtle("description-shapes.ttl", "rights-shapes.ttl")),
                    new ShapeSet(Jena.turtle("provenance-shapes.ttl")),
                    QueryFactory.create(Jena.text("edm.rq")));
        }
        return loaded;
    }

    /** Our term for one of a fixed set of values, such as {@code v:role-web-model}. */
    static String term(String kind, Enum<?> value) {
        return "v:" + kind + "-" + value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
