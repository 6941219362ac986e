package vantage.sensor.read;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Wireframe;

/**
 * Collects what a reader finds, as the file has it, and makes the same kind of result whatever the format. It holds one
 * scan at a time: a reader of several hands over each before it reads the next.
 */
final class Contents {
    private static final int MOST_SCANS = 10_000;
    private static final int MOST_DOUBTS = 20;
    private static final int MOST_SENTENCES = 10;

    private final Input input;
    private final String format;
    private final Consumer<ScanFile> receiver;
    private final Set<String> units = new TreeSet<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private final Edges edges = new Edges();
    private boolean hasFaces;
    private int scansEnded;
    private int scansHandedOver;

    private final Map<Channel, Column> columns = new EnumMap<>(Channel.class);
    private IntStream.Builder corners = IntStream.builder();
    private Materials materials = new Materials();
    private Room room;
    private boolean coloursAreWhole;
    private double fullColour;

    Contents(Input input, String format, Consumer<ScanFile> receiver) {
        this.input = input;
        this.format = format;
        this.receiver = receiver;
        room = new Room(input);
    }

    /** Takes a column that the reader has filled or will fill. The first offered for a channel stays. */
    void put(Channel channel, Column column) {
        columns.putIfAbsent(channel, column);
    }

    void putPositions(Triple positions) {
        put(positions, Channel.X, Channel.Y, Channel.Z);
    }

    void putNormals(Triple normals) {
        put(normals, Channel.NORMAL_X, Channel.NORMAL_Y, Channel.NORMAL_Z);
    }

    void putColours(Triple colours) {
        put(colours, Channel.RED, Channel.GREEN, Channel.BLUE);
    }

    /** Says that colours are stored as whole numbers, so that 1 is nearly black and not white. */
    void coloursAreWhole() {
        coloursAreWhole = true;
    }

    /** Takes the value that the file says stands for full brightness. */
    void coloursRunTo(double full) {
        fullColour = full;
    }

    @Nullable
    Triple positions() {
        return triple(Channel.X, Channel.Y, Channel.Z);
    }

    /** Notes the unit of length if a sentence in this line of a header states it. */
    void noteUnits(String line) {
        for (String sentence : line.split("\\. ", MOST_SENTENCES)) {
            String stated = StatedUnits.in(sentence);
            if (stated != null) {
                units.add(stated);
            }
        }
    }

    /** Takes the symbol of the unit that the format or a field of the file lays down. */
    void unitsAre(String symbol) {
        units.add(symbol);
    }

    /** Notes, as a sentence, something that makes the result poorer than its owner may expect. */
    void doubt(String sentence) {
        if (doubts.size() < MOST_DOUBTS) {
            doubts.add(sentence);
        }
    }

    Room room() {
        return room;
    }

    Materials materials() {
        return materials;
    }

    Edges edges() {
        return edges;
    }

    /** Empty unless the file has lines and no faces. */
    Optional<Wireframe> wireframe() {
        return Optional.ofNullable(positions())
                .filter(points -> !hasFaces && !edges.isEmpty())
                .map(points -> edges.between(points, input));
    }

    /** Takes the numbers of three points, counted from 0, which the reader sees exist. Gives the triangle's number. */
    int addTriangle(int a, int b, int c) {
        corners.add(a).add(b).add(c);
        hasFaces = true;
        return room.reserveTriangle();
    }

    /** Hands over what has been collected as a scan, moved by its pose if it has one. */
    void endScan(@Nullable Pose fileFromScanner, boolean moreFollow) {
        if (++scansEnded > MOST_SCANS) {
            throw input.fault("the file holds over 10,000 scans", "Export it in several parts.");
        }
        boolean alone = scansEnded == 1 && !moreFollow;
        String name = input.source().name() + (alone ? "" : "#" + scansEnded);
        Triple positions = positions();
        int[] kept = positions == null ? new int[0] : StoredPoints.usable(positions);
        if (alone && kept.length == 0) {
            throw noPoints(positions == null || positions.size() == 0);
        }
        ScanFile scan = positions == null || kept.length == 0 ? null : scan(name, positions, kept, fileFromScanner);
        columns.clear();
        corners = IntStream.builder();
        materials = new Materials();
        room = new Room(input);
        coloursAreWhole = false;
        fullColour = 0;
        if (scan == null) {
            doubt(name + " holds no points, and was passed over.");
        } else {
            scansHandedOver++;
            receiver.accept(scan);
        }
    }

    /** Hands over the only scan, unless the reader ended its scans itself, and gives the doubts. */
    List<String> endFile() {
        if (scansEnded == 0) {
            endScan(null, false);
        }
        if (scansHandedOver == 0) {
            throw noPoints(true);
        }
        if (units.size() > 1) {
            doubt(
                    input.source().name() + " states lengths in " + String.join(" and in ", units)
                            + ". If its heights differ in unit from its x and y, its shape is distorted. Export it in one unit.");
        }
        return List.copyOf(doubts);
    }

    private BadScanException noPoints(boolean noneStored) {
        return input.faultOfFile(
                noneStored ? "the file holds no points" : "none of the file's points has a position",
                "Export the scan again, or leave this file out.");
    }

    private ScanFile scan(String name, Triple positions, int[] kept, @Nullable Pose fileFromScanner) {
        PointCloud cloud = StoredPoints.cloud(positions, kept);
        Triple normals = triple(Channel.NORMAL_X, Channel.NORMAL_Y, Channel.NORMAL_Z);
        if (normals != null) {
            cloud = cloud.withNormals(StoredPoints.unitNormals(normals, kept));
        }
        Triple colours = triple(Channel.RED, Channel.GREEN, Channel.BLUE);
        if (colours != null) {
            double full = fullColour > 0 ? fullColour : StoredPoints.fullBrightness(colours, coloursAreWhole);
            cloud = cloud.withColours(StoredPoints.packedColours(colours, full, kept));
        }
        boolean[] filled = filledAmong(kept);
        int[] all = corners.build().toArray();
        paintFromPoints(all);
        int dropped = positions.size() - kept.length;
        int[] left = dropped == 0 || all.length == 0 ? all : keepTrianglesAmong(all, kept, positions.size());
        if (fileFromScanner != null && !fileFromScanner.equals(Pose.IDENTITY)) {
            cloud = cloud.moved(fileFromScanner);
        }
        return new ScanFile(
                name,
                format,
                new Mesh(cloud, left, filled),
                units.size() == 1 ? units.iterator().next() : null,
                dropped,
                fileFromScanner,
                materials.isEmpty() ? null : materials);
    }

    /** Where the points, and not the corners, have places in an image, that image is the first material's. */
    private void paintFromPoints(int[] all) {
        Column u = columns.get(Channel.U);
        Column v = columns.get(Channel.V);
        double[] uvs = new double[6];
        for (int at = 0; u != null && v != null && at < all.length; at += 3) {
            for (int corner = 0; corner < 3; corner++) {
                uvs[2 * corner] = u.get(all[at + corner]);
                uvs[2 * corner + 1] = 1 - v.get(all[at + corner]);
            }
            materials.paint(at / 3, 0, uvs);
        }
    }

    /** Drops each triangle that has lost a point, with its material, and gives the corners of the others. */
    private int[] keepTrianglesAmong(int[] all, int[] kept, int stored) {
        int[] placeFromOne = new int[stored];
        for (int point = 0; point < kept.length; point++) {
            placeFromOne[kept[point]] = point + 1;
        }
        int[] whole = IntStream.range(0, all.length / 3)
                .filter(triangle -> IntStream.range(0, 3).allMatch(k -> placeFromOne[all[3 * triangle + k]] > 0))
                .toArray();
        materials = materials.select(whole);
        return IntStream.range(0, 3 * whole.length)
                .map(at -> placeFromOne[all[3 * whole[at / 3] + at % 3]] - 1)
                .toArray();
    }

    private boolean[] filledAmong(int[] kept) {
        boolean[] filled = new boolean[kept.length];
        Column marks = columns.get(Channel.FILLED);
        for (int point = 0; marks != null && point < kept.length; point++) {
            filled[point] = marks.get(kept[point]) > 0;
        }
        return filled;
    }

    private void put(Triple triple, Channel first, Channel second, Channel third) {
        put(first, triple.x());
        put(second, triple.y());
        put(third, triple.z());
    }

    private @Nullable Triple triple(Channel first, Channel second, Channel third) {
        return Triple.of(columns.get(first), columns.get(second), columns.get(third));
    }
}
