package vantage.ontology.rdf;

import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFWriter;

/** The forms in which a graph can be asked for. */
public enum RdfFormat {
    TURTLE("text/turtle"),
    JSON_LD("application/ld+json"),
    RDF_XML("application/rdf+xml"),
    N_TRIPLES("application/n-triples");

    private final String mediaType;

    RdfFormat(String mediaType) {
        this.mediaType = mediaType;
    }

    public String mediaType() {
        return mediaType;
    }

    /** An object's EDM and paradata as one graph. Both must be our own records. */
    public String write(String edmXml, String paradataTurtle) {
        return write(Jena.union(edmXml, paradataTurtle));
    }

    private String write(Model graph) {
        // This prefix only shortens Turtle, and is no use as an XML namespace or in a JSON-LD context.
        return switch (this) {
            case TURTLE -> Turtle.of(graph);
            case JSON_LD -> written(graph.removeNsPrefix("this"), RDFFormat.JSONLD11_PRETTY);
            case RDF_XML -> written(graph.removeNsPrefix("this"), RDFFormat.RDFXML_PLAIN);
            case N_TRIPLES -> written(graph, RDFFormat.NTRIPLES);
        };
    }

    private static String written(Model graph, RDFFormat format) {
        return RDFWriter.source(graph).format(format).asString();
    }
}
