package vantage.ontology.rdf;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sys.JenaSystem;

/** Starts the RDF engine, and reads what is kept beside the code for it. */
public final class Jena {
    private Jena() {}

    /** Must come before any other use of Jena, whose classes can deadlock when two threads initialise them. */
    public static synchronized void start() {
        JenaSystem.init();
    }

    /** The union of some of our Turtle files. */
    public static Model turtle(String... names) {
        start();
        Model all = ModelFactory.createDefaultModel();
        for (String name : names) {
            RDFParser.fromString(text(name), Lang.TURTLE).parse(all);
        }
        return all;
    }

    /** All that one object's records state. */
    public static Model union(String edmXml, String paradataTurtle) {
        start();
        Model all = RDFParser.fromString(edmXml, Lang.RDFXML).toModel();
        RDFParser.fromString(paradataTurtle, Lang.TURTLE).parse(all);
        return all;
    }

    public static String text(String name) {
        try (InputStream in =
                Objects.requireNonNull(Jena.class.getResourceAsStream("/vantage/ontology/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
