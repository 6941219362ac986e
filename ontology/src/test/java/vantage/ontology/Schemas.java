package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.RDFParser;

/** The vocabularies and tables that others publish. */
public final class Schemas {
    private static final Path FOLDER = Path.of(System.getProperty("vantage.root"), "../shared/schemas");

    private Schemas() {}

    /** Skips the test where they are absent, except in continuous integration. */
    public static Path path(String name) {
        assumeTrue(Files.exists(FOLDER) || System.getenv("CI") != null, "there is no folder " + FOLDER);
        assertThat(FOLDER.resolve(name)).exists();
        return FOLDER.resolve(name).normalize();
    }

    static Model rdf(String name) {
        return RDFParser.source(path(name)).toModel();
    }
}
