package vantage.ontology;

import static vantage.ontology.Ontology.term;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.ModelFactory;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Field;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Links;
import vantage.ontology.account.Photography;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Surface;
import vantage.ontology.rdf.Subject;

/**
 * States a digitisation in CIDOC CRM 7.1.3, CRMdig 5.0 and our own vocabulary. Every node has an IRI: blank nodes
 * would be labelled anew on each run.
 */
final class ProvenanceGraph {
    private final Model graph = ModelFactory.createDefaultModel();
    private final Set<String> describedFiles = new HashSet<>();
    private final Digitisation account;
    private final Addresses addresses;
    private final Subject digitisation;
    private final WorkGraph work;

    private ProvenanceGraph(Digitisation account, Addresses addresses) {
        this.account = account;
        this.addresses = addresses;
        this.digitisation = new Subject(graph, addresses.digitisation());
        this.work = new WorkGraph(digitisation, addresses);
    }

    static Model of(Digitisation account, Addresses addresses, Ontology ontology) {
        ProvenanceGraph provenance = new ProvenanceGraph(account, addresses);
        provenance.graph.add(ontology.vocabulary()).setNsPrefixes(ontology.vocabulary());
        provenance.graph.setNsPrefix("this", addresses.ofDigitisation(""));
        ObjectGraph.state(new Subject(provenance.graph, addresses.object()), account.object());
        provenance.addDigitisation();
        provenance.addLinks();
        provenance.addScanning();
        provenance.addDelivery(provenance.addSurface(account.surface()));
        for (int index = 0; index < account.steps().size(); index++) {
            provenance.addStep(account.steps().get(index), index + 1);
        }
        provenance.work.addInterventions(account.interventions());
        return provenance.graph;
    }

    private void addDigitisation() {
        digitisation
                .is("v:Digitisation")
                .is("crm:E7_Activity")
                .label("Digitisation")
                .link("crm:P16_used_specific_object", addresses.object())
                .text("v:aggregator", account.object().get(Field.AGGREGATOR));
        if (account.object().purpose() != null) {
            digitisation.term(
                    "crm:P21_had_general_purpose",
                    "v:purpose-" + account.object().purpose());
        }
    }

    private void addLinks() {
        digitisation
                .link("schema:url", addresses.page())
                .link("rdfs:seeAlso", addresses.paradata())
                .link("v:iiifManifest", addresses.iiifManifest())
                .link("v:mainModel", mainLink(Role.WEB_MODEL))
                .link("schema:thumbnailUrl", mainLink(Role.THUMBNAIL));
        Links.Viewer viewer = addresses.viewer();
        if (viewer != null) {
            digitisation.link("v:viewer", viewer.request()).link("v:oEmbedEndpoint", viewer.oEmbedEndpoint());
        }
    }

    private @Nullable String mainLink(Role role) {
        return account.deliveredAs(role).map(addresses::link).orElse(null);
    }

    private void addScanning() {
        Subject scanning = digitisation
                .linked("crm:P9_consists_of", addresses.scanning())
                .is("crmdig:D2_Digitization_Process")
                .label("Scanning")
                .link("crmdig:L1_digitized", addresses.object());
        work.addFieldwork(scanning, Fieldwork.of(account));
        for (SourceScan scan : account.scans()) {
            Subject file = linkFile(scanning, "crmdig:L20_has_created", scan.file())
                    .is("crmdig:D9_Data_Object")
                    .text("v:leftOutBecause", scan.leftOutBecause());
            addFigures(file, "v:figure", scan.figures());
        }
        account.steps().stream()
                .flatMap(step -> Stream.concat(step.inputs().stream(), step.outputs().stream()))
                .filter(file -> file.role() == Role.ORIGINAL)
                .forEach(file ->
                        linkFile(scanning, "crmdig:L20_has_created", file).is("crmdig:D9_Data_Object"));
    }

    private Subject addSurface(Surface surface) {
        Subject shape = new Subject(graph, addresses.ofDigitisation("surface"))
                .is("v:Surface")
                .is("crm:E36_Visual_Item")
                .label("Surface")
                .link("crm:P138_represents", addresses.object())
                .text("crm:P3_has_note", surface.note(), "en")
                .link("dcterms:rights", account.object().rights())
                .text("schema:creditText", account.object().get(Field.CREDIT))
                .flag("v:partial", surface.partial());
        shape.flag("v:scaled", surface.hasScale());
        Photography photography = surface.photography();
        if (photography != null) {
            digitisation.term("v:route", term("route", photography.route()));
            shape.number("v:unseenShare", photography.unseenShare());
        }
        if (surface.filling() != Surface.Filling.UNKNOWN) {
            shape.number("v:measuredShare", surface.measuredShare()).number("v:filledShare", surface.filledShare());
        }
        if (surface.filling() == Surface.Filling.UNKNOWN || surface.filledShare() > 0) {
            shape.term("v:filling", term("filling", surface.filling()));
        }
        addFigures(shape, "crm:P43_has_dimension", surface.dimensions());
        return shape;
    }

    private void addDelivery(Subject surface) {
        for (DigitalFile delivered : account.delivered()) {
            Subject file = linkFile(digitisation, "v:delivered", delivered)
                    .link("schema:contentUrl", addresses.link(delivered));
            if (account.models().contains(delivered)) {
                file.link("crm:P165_incorporates", surface.iri());
            }
        }
    }

    private void addStep(CompletedStep done, int number) {
        Subject step = digitisation
                .linked("crm:P9_consists_of", addresses.ofDigitisation("step-" + number))
                .is("crmdig:D10_Software_Execution")
                .label(done.stage().title())
                .term("crm:P2_has_type", term("stage", done.stage()));
        work.addTime(step, done.stage().title(), done.start(), done.end());
        work.addSoftware(step, done.software());
        if (!done.settings().isEmpty()) {
            Subject settings = step.linked("crmdig:L13_used_parameters", step.iri() + "-settings")
                    .is("crmdig:D1_Digital_Object");
            addFigures(settings, "v:figure", done.settings());
        }
        addFigures(step, "v:figure", done.figures());
        work.addDecisions(step, done.decisions());
        addFiles(step, done);
    }

    private void addFiles(Subject step, CompletedStep done) {
        // A step that stores a scan has not made it: the scanner did.
        List<DigitalFile> made = done.outputs().stream()
                .filter(file -> !file.role().isReceived())
                .toList();
        boolean derives = !made.isEmpty() && !done.inputs().isEmpty();
        if (derives) {
            step.is("crmdig:D3_Formal_Derivation");
        }
        for (DigitalFile input : done.inputs()) {
            linkFile(step, derives ? "crmdig:L21_used_as_derivation_source" : "crmdig:L2_used_as_source", input);
        }
        for (DigitalFile output : made) {
            linkFile(step, derives ? "crmdig:L22_created_derivative" : "crmdig:L11_had_output", output);
        }
    }

    private static void addFigures(Subject owner, String property, List<Figure> figures) {
        for (int index = 0; index < figures.size(); index++) {
            Figure figure = figures.get(index);
            owner.linked(property, owner.iri() + "-figure-" + (index + 1))
                    .is("crm:E54_Dimension")
                    .label(figure.label())
                    .number("crm:P90_has_value", figure.value())
                    .term("crm:P91_has_unit", term("unit", figure.unit()));
        }
    }

    private Subject linkFile(Subject from, String property, DigitalFile file) {
        Subject subject = from.linked(property, addresses.of(file));
        if (describedFiles.add(subject.iri())) {
            subject.is("v:File")
                    .is("crmdig:D1_Digital_Object")
                    .label(file.name())
                    .term("crm:P2_has_type", term("role", file.role()))
                    .text("schema:encodingFormat", file.mediaType())
                    .text("v:sha256", file.sha256())
                    .number("v:bytes", (double) file.bytes());
            if (file.points() > 0) {
                subject.number("v:points", (double) file.points());
            }
            if (file.triangles() > 0) {
                subject.number("v:triangles", (double) file.triangles());
            }
        }
        return subject;
    }
}
