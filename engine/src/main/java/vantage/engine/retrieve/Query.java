package vantage.engine.retrieve;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.clean.CleanSettings;
import vantage.engine.clean.Cleaner;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.form.Form;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/** What is known of the object that is sought, in any pose and at any scale. Its kind says which accessor answers. */
public final class Query {
    private static final int WORKING_POINTS = 4000;
    private static final int MOST_POINTS = 100_000;
    private static final int NEIGHBOURS = 10;

    private final Kind kind;
    private final Object contents;
    private final @Nullable Glimpses glimpses;

    private record Whole(Mesh mesh, Sitter sitter) {}

    private Query(Kind kind, Object contents, @Nullable Glimpses glimpses) {
        this.kind = kind;
        this.contents = contents;
        this.glimpses = glimpses;
    }

    /**
     * Takes one or more cleaned scans of one object, in one frame. Each should take in the whole object from its side,
     * since surface that is missing from it counts against a match.
     */
    public static Query ofScans(List<Scan> scans) {
        return new Query(Kind.SCAN, scans.get(0), Glimpses.of(scans));
    }

    /** Takes a whole model, which must have some area. */
    public static Query ofModel(Mesh model, Workers workers) {
        Sitter sitter = Sitter.of(model, workers);
        return new Query(Kind.MODEL, new Whole(model, sitter), Glimpses.of(sitter));
    }

    public static Query of(Silhouette drawing) {
        return new Query(Kind.DRAWING, drawing, null);
    }

    public static Query of(Wireframe wireframe) {
        return new Query(Kind.WIREFRAME, wireframe, null);
    }

    /**
     * Takes points as a file holds them. Gives several readings when nothing shows which side of them is outside, since the
     * inside of a bowl has the shape of the outside of a dome.
     */
    public static List<Query> readingsOf(PointCloud raw, Workers workers) {
        Survey survey = Survey.of(raw.sample(WORKING_POINTS));
        double spacing = raw.size() > WORKING_POINTS ? survey.spacing() : 0;
        Scan scan = Cleaner.clean(raw, new CleanSettings(spacing, NEIGHBOURS), workers)
                .scan();
        if (!scan.sideKnown()) {
            // Thinning evens out the density of the points, which is the other clue to where the sensor stood.
            scan = Cleaner.clean(raw.sample(MOST_POINTS), new CleanSettings(0, 2 * NEIGHBOURS), workers)
                    .scan();
        }
        List<Scan> sides = scan.sideKnown() ? List.of(scan) : List.of(scan, scan.insideOut());
        return sides.stream().map(side -> ofScans(List.of(side))).toList();
    }

    /** Takes whatever a file holds. A mesh that faces one way may be a whole dish or one meshed scan, so it is read as both. */
    public static List<Query> readingsOf(Mesh contents, Workers workers) {
        double area = contents.area();
        Vec3 facing = IntStream.range(0, contents.triangleCount())
                .mapToObj(contents::areaVector)
                .reduce(Vec3.ZERO, Vec3::plus);
        List<Query> readings = new ArrayList<>();
        if (area > 0) {
            readings.add(ofModel(contents, workers));
        }
        if (facing.length() >= Glimpses.ONE_SIDED * area) {
            readings.addAll(readingsOf(contents.vertices(), workers));
        }
        return readings;
    }

    /** The same points, taken for another of the three kinds that a scan can be. */
    public Query as(Kind other) {
        return new Query(other, scan(), glimpses);
    }

    public Kind kind() {
        return kind;
    }

    /** Of a scan, a coloured scan or a sherd: cleaned and oriented points, as a rule a few thousand. */
    public Scan scan() {
        return (Scan) contents;
    }

    /** Of any kind of scan: a small picture from where each sensor stood. */
    public List<DepthImage> pictures() {
        return glimpses().views.stream().map(view -> view.image).toList();
    }

    /** Of a model: the mesh as it was given. */
    public Mesh mesh() {
        return ((Whole) contents).mesh();
    }

    /** Of a model: its light copy in its own frame. */
    public Sitter sitter() {
        return ((Whole) contents).sitter();
    }

    /** Whether it is a model that goes all the way round an axis. */
    public boolean isRound() {
        return kind == Kind.MODEL && Form.of(sitter().mesh()).isRound();
    }

    public Silhouette silhouette() {
        return (Silhouette) contents;
    }

    public Wireframe wireframe() {
        return (Wireframe) contents;
    }

    /** Whether it shows too little to search with, so that it matches nothing. */
    public boolean isBlank() {
        return switch (kind) {
            case DRAWING -> silhouette().inside().isEmpty();
            case WIREFRAME -> wireframe().curves().isEmpty();
            default -> glimpses().isBlank();
        };
    }

    Glimpses glimpses() {
        return Objects.requireNonNull(glimpses, "this query has no surface");
    }
}
