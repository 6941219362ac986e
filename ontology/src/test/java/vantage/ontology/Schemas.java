package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.transform.Templates;
import javax.xml.transform.TransformerException;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import net.sf.saxon.TransformerFactoryImpl;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.shacl.ShaclValidator;
import org.apache.jena.shacl.Shapes;
import org.apache.jena.shacl.validation.ReportEntry;
import org.xml.sax.SAXException;
import vantage.ontology.account.DigitalFile.Role;

/** The validators that Europeana and CARARE publish. Each method lists the faults that one of them finds. */
final class Schemas {
    private static final Pattern FAILED_ASSERTION =
            Pattern.compile("<svrl:failed-assert.*?</svrl:failed-assert>", Pattern.DOTALL);

    private final Schema edm = xsd("edm/xsd/EDM.xsd");
    private final Schema carare = xsd("carare/carare-v2.0.6.xsd");
    private final Shapes shapes = Shapes.parse(rdf("edm/shacl/edm_ext_shacl_shapes.expanded.ttl"));
    private final Model classes = rdf("edm/shacl/edm_ext_class_definitions.ttl");
    private final Templates schematron = new TransformerFactoryImpl()
            .newTemplates(new StreamSource(path("edm/schematron/schematron.xsl").toFile()));

    Schemas() throws SAXException, TransformerException {}

    /** Skips the test where the schemas are absent, except in continuous integration. */
    static Path path(String name) {
        Path path = Path.of(System.getProperty("vantage.root"), "../shared/schemas", name);
        assumeTrue(Files.exists(path) || System.getenv("CI") != null, "the published schemas are not at " + path);
        assertThat(path).exists();
        return path.normalize();
    }

    static Model rdf(String name) {
        return RDFParser.source(path(name)).toModel();
    }

    List<String> edmXsd(Records records) throws IOException {
        return faults(edm, records.text(Role.EDM));
    }

    List<String> carareXsd(Records records) throws IOException {
        return faults(carare, records.text(Role.CARARE));
    }

    List<String> schematron(String edmXml) throws TransformerException {
        StringWriter report = new StringWriter();
        schematron.newTransformer().transform(new StreamSource(new StringReader(edmXml)), new StreamResult(report));
        return FAILED_ASSERTION
                .matcher(report.toString())
                .results()
                .map(match -> match.group())
                .toList();
    }

    /** Warnings count too. */
    List<String> shacl(Records records) {
        Model data = Samples.graph(records, Role.EDM).add(classes);
        return ShaclValidator.get().validate(shapes, data.getGraph()).getEntries().stream()
                .map(ReportEntry::toString)
                .toList();
    }

    private static Schema xsd(String name) throws SAXException {
        return SchemaFactory.newDefaultInstance().newSchema(path(name).toFile());
    }

    private static List<String> faults(Schema schema, String xml) throws IOException {
        try {
            schema.newValidator().validate(new StreamSource(new StringReader(xml)));
            return List.of();
        } catch (SAXException fault) {
            return List.of(fault.toString());
        }
    }
}
