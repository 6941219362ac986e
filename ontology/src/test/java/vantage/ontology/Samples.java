package vantage.ontology;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.query.QueryExecution;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Field;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Figure.Unit;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.Links;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.ontology.account.Surface;
import vantage.ontology.text.Text;

/** A digitisation with nothing wrong, and ways to spoil it and to read its records. */
public final class Samples {
    static final Instant START = Instant.parse("2026-03-02T09:30:00Z");
    static final String FOLDER = "https://museum.example.org/3d/1887.12~2Fa/";
    static final DigitalFile FRONT = file(Role.SCAN, "front view.ply", "application/ply", 40_000, 0);
    static final DigitalFile STRAY = file(Role.SCAN, "stray.ply", "application/ply", 900, 0);
    static final DigitalFile MASTER = file(Role.MASTER, "master.ply", "application/ply", 1_250_002, 2_500_000);
    static final DigitalFile WEB = file(Role.WEB_MODEL, "web.glb", "model/gltf-binary", 50_002, 100_000);
    static final DigitalFile THUMBNAIL = file(Role.THUMBNAIL, "thumbnail.jpg", "image/jpeg", 0, 0);
    static final Map<String, String> YAML = Map.of(
            "id", "1887.12/a",
            "title", "Red-figure lekythos",
            "description", "An oil flask with a seated woman holding a mirror, mended at the neck.",
            "language", "en",
            "type", "lekythos",
            "purpose", "research",
            "institution", "Example Museum",
            "rights", "http://creativecommons.org/licenses/by/4.0/",
            "baseUrl", "https://museum.example.org/3d/");

    private Samples() {}

    static DigitalFile file(Role role, String name, String mediaType, long points, long triangles) {
        return new DigitalFile(role, name, Text.sha256(name), mediaType, 2048, points, triangles);
    }

    static ObjectDescription description(Map<String, String> yaml) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        yaml.forEach((key, value) -> values.compute(Field.spelt(key).orElseThrow(), (field, none) -> value));
        return ObjectDescription.of(values);
    }

    static Digitisation digitisation(Map<String, String> yaml) {
        DigitalFile cleaned = file(Role.INTERMEDIATE, "cleaned scans", "application/octet-stream", 0, 0);
        DigitalFile settings = file(Role.INTERMEDIATE, "profile", "application/json", 0, 0);
        return new Digitisation(
                description(yaml),
                List.of(
                        new SourceScan(FRONT, List.of(new Figure("Overlap", 0.62, Unit.SHARE)), null),
                        new SourceScan(STRAY, List.of(), "It overlaps no other scan.")),
                List.of(
                        step(Stage.PLAN, List.of(), List.of(settings)),
                        step(Stage.ACQUIRE, List.of(FRONT, STRAY), List.of(FRONT, STRAY)),
                        step(Stage.CLEAN, List.of(FRONT, STRAY), List.of(cleaned)),
                        step(Stage.REGISTER, List.of(cleaned), List.of(MASTER)),
                        step(Stage.TEXTURE, List.of(MASTER), List.of(WEB)),
                        step(Stage.CONFORM, List.of(WEB), List.of(THUMBNAIL))),
                List.of(MASTER, WEB, THUMBNAIL),
                new Surface(0.021, false, 98.5, 312, 97.25, Surface.Filling.SMOOTH),
                Scanning.UNKNOWN,
                List.of());
    }

    /** With every field given, a translation, a person's decision and correction, and a download. */
    public static Digitisation full() {
        Map<Field, String> values = new EnumMap<>(Field.class);
        Arrays.stream(Field.values()).forEach(field -> values.put(field, field.example()));
        values.keySet().removeAll(Set.of(Field.VIEWER, Field.OEMBED));
        values.put(Field.RIGHTS, YAML.get("rights"));
        var german = Map.of(Field.TITLE, "Rotfigurige Lekythos", Field.MATERIAL, "Terrakotta");
        Digitisation plain = digitisation(YAML);
        Decision approval = new Decision("A manager approves the plan", "Approved", "The plan was approved.")
                .by("Manager Secret")
                .confiding("It costs 812 euros, and follows object 1999.77.");
        DigitalFile stl = file(Role.DOWNLOAD, "model.stl", "model/stl", 50_002, 100_000);
        var publishing = new CompletedStep(
                Stage.CONFORM,
                START,
                START,
                "Vantage 1.0",
                List.of(WEB),
                List.of(stl),
                List.of(),
                List.of(),
                List.of(approval));
        return new Digitisation(
                new ObjectDescription(values, Map.of("DE", german)),
                plain.scans(),
                Stream.concat(plain.steps().stream(), Stream.of(publishing)).toList(),
                List.of(MASTER, WEB, THUMBNAIL, stl),
                predicted(plain.surface()),
                Scanning.UNKNOWN,
                List.of(
                        Intervention.correction(
                                Stage.REGISTER, "A scan was placed by hand.", "Technician Secret", START),
                        Intervention.inOtherSoftware(Stage.CLEAN, "The scans came cleaned.", "MeshLab")));
    }

    public static Records served(Digitisation account, Disclosure disclosure) {
        String object =
                "https://3d.example.org/" + Addresses.segment(account.object().id());
        var links = new Links(
                object,
                object + "/page",
                new Links.Viewer(object, "https://3d.example.org/oembed"),
                object + "/manifest",
                object + "/paradata.ttl",
                Map.of(
                        "web.glb",
                        object + "/m.glb",
                        "model.stl",
                        object + "/m.stl",
                        "thumbnail.jpg",
                        object + "/p.jpg"));
        return Recorder.record(account, links, disclosure);
    }

    static Records records() {
        return Recorder.record(digitisation(YAML));
    }

    /** The records with one key of the description changed, or removed when the value is null. */
    static Records recordsWith(String key, @Nullable String value) {
        Map<String, String> yaml = new HashMap<>(YAML);
        yaml.put(key, value);
        return Recorder.record(digitisation(yaml));
    }

    /** Parses the EDM or the paradata, failing on so much as a doubtful IRI. */
    static Model graph(Records records, Role role) {
        return RDFParser.fromString(records.text(role), role == Role.EDM ? Lang.RDFXML : Lang.TURTLE)
                .checking(true)
                .errorHandler(ErrorHandlerFactory.errorHandlerStrictNoLogging)
                .toModel();
    }

    /** One line for each answer, holding the named variables' values. */
    static List<String> select(Model graph, String pattern, String variables) {
        StringBuilder query = new StringBuilder();
        graph.getNsPrefixMap().forEach((prefix, iri) -> query.append("PREFIX " + prefix + ": <" + iri + "> "));
        String line = "CONCAT(STR(?" + variables.replace(" ", "), ' ', STR(?") + "))";
        query.append("SELECT (" + line + " AS ?line) { " + pattern + " } ORDER BY ?line");
        List<String> lines = new ArrayList<>();
        try (QueryExecution execution = QueryExecution.create(query.toString(), graph)) {
            execution
                    .execSelect()
                    .forEachRemaining(row -> lines.add(row.getLiteral("line").getString()));
        }
        return lines;
    }

    private static CompletedStep step(Stage stage, List<DigitalFile> inputs, List<DigitalFile> outputs) {
        Instant start = START.plusSeconds(10L * stage.ordinal());
        return new CompletedStep(
                stage,
                start,
                start.plusMillis(1500),
                "Vantage 1.0",
                inputs,
                outputs,
                List.of(new Figure("Grid size", 0.1 + 0.2, Unit.MILLIMETRES)),
                List.of(new Figure("Points kept", 39_500, Unit.NUMBER)),
                List.of(new Decision("Research keeps fine detail", "Fine detail", "The purpose is research.")));
    }

    private static Surface predicted(Surface plain) {
        return new Surface(
                plain.filledShare(),
                plain.partial(),
                plain.widthMm(),
                plain.heightMm(),
                plain.depthMm(),
                Surface.Filling.PREDICTED);
    }
}
