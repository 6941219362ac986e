package vantage.ontology.rdf;

import java.io.StringWriter;
import java.util.Comparator;
import java.util.TreeMap;
import org.apache.jena.graph.Triple;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.RIOT;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.writer.WriterStreamRDFBlocks;
import org.apache.jena.sparql.util.Context;
import org.apache.jena.vocabulary.RDF;

/** Writes a graph in sorted order, since Jena's usual writer follows the order of its hash tables. */
public final class Turtle {
    private static final Comparator<Triple> ORDER = Comparator.comparing(
                    (Triple triple) -> triple.getSubject().getURI())
            .thenComparing(triple -> !triple.getPredicate().equals(RDF.Nodes.type))
            .thenComparing(triple -> triple.getPredicate().getURI())
            .thenComparing(triple -> triple.getObject().toString());

    private Turtle() {}

    public static String of(Model graph) {
        StringWriter text = new StringWriter();
        // The older @prefix is the form that every reader of Turtle knows.
        StreamRDF out = new WriterStreamRDFBlocks(text, Context.create().set(RIOT.symTurtleDirectiveStyle, "at"));
        out.start();
        new TreeMap<>(graph.getNsPrefixMap()).forEach(out::prefix);
        graph.getGraph().stream().sorted(ORDER).forEachOrdered(out::triple);
        out.finish();
        return text.toString();
    }
}
