package vantage.ontology;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.query.QueryExecution;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.vocabulary.RDFS;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Links;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.edm.DublinCoreXml;
import vantage.ontology.edm.EdmXml;
import vantage.ontology.edm.Tiers;
import vantage.ontology.rdf.ShapeSet.Breach;
import vantage.ontology.rdf.Turtle;
import vantage.ontology.text.Text;

/**
 * Turns the account of a digitisation into its records. The same account gives the same bytes, and a poor description
 * gives findings, never an exception. Safe to call from any thread.
 */
public final class Recorder {
    private Recorder() {}

    /** Starts the RDF engine, which is slow, so that a later {@link #record} need not wait for it. */
    public static void warmUp() {
        Ontology.get();
    }

    /** What the records of a folder will find in this description, for telling a person before the work starts. */
    public static List<Finding> check(ObjectDescription description) {
        return CheckedDescription.of(description, false, Ontology.get()).findings();
    }

    /** The same for an object that a service will publish, which needs no {@code baseUrl}. */
    public static List<Finding> checkServed(ObjectDescription description) {
        return CheckedDescription.of(description, true, Ontology.get()).findings();
    }

    /** The public records for a folder of files that will be put under the description's {@code baseUrl}. */
    public static Records record(Digitisation digitisation) {
        return records(digitisation, null, Disclosure.PUBLIC);
    }

    /** The records of an object that a service publishes, with Dublin Core among them. */
    public static Records record(Digitisation digitisation, Links links, Disclosure disclosure) {
        return records(digitisation, links, disclosure);
    }

    private static Records records(Digitisation whole, @Nullable Links links, Disclosure disclosure) {
        Ontology ontology = Ontology.get();
        CheckedDescription checked = CheckedDescription.of(whole.object(), links != null, ontology);
        Digitisation account = disclosure.of(whole.describedAs(checked.accepted()));
        Addresses addresses = new Addresses(account, links);
        Model graph = ProvenanceGraph.of(account, addresses, ontology);
        Model edm = edm(graph, addresses, ontology);

        List<Records.Document> documents = new ArrayList<>();
        documents.add(document(Role.EDM, "edm.xml", "application/rdf+xml", EdmXml.of(edm)));
        documents.add(document(Role.CARARE, "carare.xml", "application/xml", CarareXml.of(account, addresses)));
        documents.add(document(Role.PARADATA, Addresses.PARADATA, "text/turtle", Turtle.of(graph)));
        if (links != null) {
            documents.add(document(Role.OAI_DC, "oai_dc.xml", "application/xml", DublinCoreXml.of(edm)));
        }
        List<Finding> findings = Stream.concat(
                        checked.findings().stream(),
                        ontology.provenanceShapes().check(graph).stream()
                                .map(Recorder::finding)
                                .distinct()
                                .sorted(Comparator.comparing(Finding::message)))
                .sorted(Comparator.comparing(finding -> !finding.blocking()))
                .toList();
        return new Records(List.copyOf(documents), findings, account.object(), addresses.folderUrl(), Tiers.of(edm));
    }

    private static Model edm(Model provenance, Addresses addresses, Ontology ontology) {
        try (QueryExecution mapping = QueryExecution.model(provenance)
                .query(ontology.edmMapping())
                .substitution("object", provenance.createResource(addresses.object()))
                .substitution("aggregation", provenance.createResource(addresses.ofObject("aggregation")))
                .substitution("digitisation", provenance.createResource(addresses.digitisation()))
                .build()) {
            return mapping.execConstruct();
        }
    }

    private static Finding finding(Breach breach) {
        String label = breach.focus().getRequiredProperty(RDFS.label).getString();
        return new Finding(null, label + ": " + breach.message(), null, breach.blocking());
    }

    private static Records.Document document(Role role, String name, String mediaType, String text) {
        long bytes = text.getBytes(StandardCharsets.UTF_8).length;
        return new Records.Document(new DigitalFile(role, name, Text.sha256(text), mediaType, bytes, 0, 0), text);
    }
}
