package vantage.app;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.transform.Templates;
import javax.xml.transform.TransformerException;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import net.sf.saxon.TransformerFactoryImpl;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.shacl.ShaclValidator;
import org.apache.jena.shacl.Shapes;
import org.apache.jena.shacl.validation.Severity;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import vantage.ontology.rdf.Jena;

/** The validators that Europeana, CARARE and OAI publish. Each method lists the faults that they find in some XML. */
public final class EuropeanaSchemas {
    private static final Pattern FAILED_ASSERTION =
            Pattern.compile("<svrl:failed-assert.*?</svrl:failed-assert>", Pattern.DOTALL);

    private static @Nullable EuropeanaSchemas loaded;

    private final Map<String, Schema> compiled = new ConcurrentHashMap<>();
    private final Shapes shapes = Shapes.parse(rdf("edm/shacl/edm_ext_shacl_shapes.expanded.ttl"));
    private final Model classes = rdf("edm/shacl/edm_ext_class_definitions.ttl");
    private final Templates schematron;

    private EuropeanaSchemas() {
        try {
            schematron = new TransformerFactoryImpl()
                    .newTemplates(new StreamSource(
                            path("edm/schematron/schematron.xsl").toFile()));
        } catch (TransformerException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Skips the test where the schemas are absent, except in continuous integration. */
    public static synchronized EuropeanaSchemas get() {
        if (loaded == null) {
            Jena.start();
            loaded = new EuropeanaSchemas();
        }
        return loaded;
    }

    public static Path path(String name) {
        Path path = Path.of(System.getProperty("vantage.root"), "../shared/schemas", name);
        assumeTrue(Files.exists(path) || System.getenv("CI") != null, "the published schemas are not at " + path);
        return path.normalize();
    }

    /** What Europeana's XSD, Schematron and SHACL would refuse. */
    public List<String> edm(String xml) {
        return Stream.of(xsd(xml), schematron(xml), shacl(xml))
                .flatMap(List::stream)
                .toList();
    }

    public List<String> carare(String xml) {
        return against("carare/carare-v2.0.6.xsd", xml);
    }

    public List<String> dublinCore(String xml) {
        return against("oai/oai_dc.xsd", xml);
    }

    public List<String> xsd(String xml) {
        return against("edm/xsd/EDM.xsd", xml);
    }

    /** Any of the published XML schemas, such as {@code oai/response-edm.xsd}. */
    public List<String> against(String schema, String xml) {
        try {
            compiled.computeIfAbsent(schema, EuropeanaSchemas::compile)
                    .newValidator()
                    .validate(new StreamSource(new StringReader(xml)));
            return List.of();
        } catch (SAXException | IOException fault) {
            return List.of(fault.toString());
        }
    }

    public List<String> schematron(String xml) {
        StringWriter report = new StringWriter();
        try {
            schematron.newTransformer().transform(new StreamSource(new StringReader(xml)), new StreamResult(report));
        } catch (TransformerException fault) {
            return List.of(fault.toString());
        }
        return FAILED_ASSERTION
                .matcher(report.toString())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** Violations, or the reason why the record is no RDF. */
    public List<String> shacl(String xml) {
        try {
            return results(xml, Severity.Violation);
        } catch (RiotException unparsable) {
            return List.of(unparsable.toString());
        }
    }

    public List<String> shaclWarnings(String xml) {
        return results(xml, Severity.Warning);
    }

    private List<String> results(String xml, Severity severity) {
        Model data = RDFParser.fromString(xml, Lang.RDFXML)
                .base("https://example.org/")
                .errorHandler(ErrorHandlerFactory.errorHandlerSimple())
                .toModel()
                .add(classes);
        return ShaclValidator.get().validate(shapes, data.getGraph()).getEntries().stream()
                .filter(entry -> entry.severity().equals(severity))
                .map(entry -> entry.resultPath() + " " + entry.message())
                .toList();
    }

    private static Model rdf(String name) {
        return RDFParser.source(path(name)).toModel();
    }

    private static Schema compile(String name) {
        try {
            return SchemaFactory.newDefaultInstance().newSchema(path(name).toFile());
        } catch (SAXException e) {
            throw new IllegalStateException(e);
        }
    }
}
