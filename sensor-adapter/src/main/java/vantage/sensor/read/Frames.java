package vantage.sensor.read;

import java.awt.image.Raster;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.track.DepthFrame;

/**
 * A sequence of depth pictures with their colour pictures, poses and intrinsics, paired by the numbers in their names.
 * Whatever reads throws a {@link BadScanException} if a file is damaged or ambiguous.
 */
public final class Frames {
    /** In seconds: a frame and a half of a camera that takes thirty a second. */
    private static final BigDecimal SAME_MOMENT = new BigDecimal("0.05");

    private static final int MOST_DEPTHS = 4 << 20;
    private static final int MOST_COLOURS = 2 << 20;

    private final List<Frame> frames = new ArrayList<>();
    private final List<Source> companions = new ArrayList<>();
    private final Intrinsics intrinsics;

    /** One exposure. A pose is worldFromCamera, in a unit of its own. */
    public record Frame(
            Source depth, @Nullable Source colour, @Nullable Pose pose) {}

    /** Takes files of which at least one is a depth picture. Those without a {@link FrameRole} are passed over. */
    public Frames(List<Source> files) {
        NavigableMap<BigDecimal, Source> depths = numbered(files, FrameRole.DEPTH);
        NavigableMap<BigDecimal, Source> colours = numbered(files, FrameRole.COLOUR);
        NavigableMap<BigDecimal, Source> poses = numbered(files, FrameRole.POSE);
        Source camera = theOne(ofDepthCamera(having(files, FrameRole.INTRINSICS)), "intrinsics")
                .orElseThrow(() -> new BadScanException(
                        depths.firstEntry().getValue().name(),
                        "depth pictures need their camera's intrinsics, and no file gives them",
                        Intrinsics.FORM));
        intrinsics = Intrinsics.read(camera);
        companions.add(camera);
        Optional<Source> path = theOne(having(files, FrameRole.TRAJECTORY), "poses");
        path.ifPresent(companions::add);
        NavigableMap<BigDecimal, Pose> trajectory =
                path.map(FramePoses::ofTrajectory).orElseGet(TreeMap::new);
        boolean counted = path.filter(FramePoses::isCounted).isPresent();
        depths.forEach((number, depth) -> {
            Optional<Source> colour = at(number, colours);
            Optional<Source> own = at(number, poses);
            Stream.concat(colour.stream(), own.stream()).forEach(companions::add);
            Optional<Pose> pose = own.flatMap(FramePoses::ofFrame)
                    .or(() -> at(counted ? BigDecimal.valueOf(frames.size()) : number, trajectory));
            frames.add(new Frame(depth, colour.orElse(null), pose.orElse(null)));
        });
    }

    /** In the order in which they were taken. */
    public List<Frame> all() {
        return frames;
    }

    /** The files that are used, other than the depth pictures. */
    public List<Source> companions() {
        return companions;
    }

    /** The depth that stands for one metre, if the intrinsics say. */
    public Optional<Double> stepsPerMetre() {
        return Optional.ofNullable(intrinsics.stepsPerMetre());
    }

    /** Whether the pictures are named by their times, as in the TUM benchmark. */
    public boolean isTimed() {
        return FrameRole.numberOf(frames.get(0).depth.name()).orElseThrow().scale() > 0;
    }

    /** Decodes a frame. Both 0 and 65,535 stand for no depth. */
    public DepthFrame read(Frame frame, double unitsPerStep) {
        String name = frame.depth.name();
        Picture picture = pictureOf(frame.depth);
        if (picture.pixels() > MOST_DEPTHS) {
            throw new BadScanException(name, "it has over 4 million depths", "Export it as a point cloud.");
        }
        Raster raster = picture.samples();
        if (raster.getNumBands() != 1 || raster.getSampleModel().getSampleSize(0) != 16) {
            throw new BadScanException(
                    name,
                    "this is a picture to look at, and holds no distances",
                    "Save the raw depths, as 16-bit grey PNG.");
        }
        float[] depths = raster.getSamples(0, 0, raster.getWidth(), raster.getHeight(), 0, (float[]) null);
        for (int pixel = 0; pixel < depths.length; pixel++) {
            depths[pixel] = depths[pixel] == 0xFFFF ? 0 : (float) (depths[pixel] * unitsPerStep);
        }
        Picture colour = frame.colour == null ? null : pictureOf(frame.colour);
        return new DepthFrame(
                intrinsics.forPictures(raster.getWidth(), raster.getHeight(), name),
                depths,
                colour == null
                        ? null
                        : colour.colours((int) Math.ceil(Math.sqrt(1.0 * colour.pixels() / MOST_COLOURS))));
    }

    private static Picture pictureOf(Source file) {
        Picture picture = Picture.of(file.name(), () -> Files.newInputStream(file.file()));
        if (picture == null) {
            throw new BadScanException(file.name(), "this is no PNG or JPEG picture", BadScanException.COPY_AGAIN);
        }
        return picture;
    }

    private static List<Source> having(List<Source> files, FrameRole role) {
        return files.stream()
                .filter(file -> FrameRole.of(file.name()).equals(Optional.of(role)))
                .toList();
    }

    private static NavigableMap<BigDecimal, Source> numbered(List<Source> files, FrameRole role) {
        NavigableMap<BigDecimal, Source> byNumber = new TreeMap<>();
        for (Source file : having(files, role)) {
            Source other = byNumber.put(FrameRole.numberOf(file.name()).orElseThrow(), file);
            if (other != null) {
                throw new BadScanException(
                        file.name(), "it has the same number as " + other.name(), "Give one sequence at a time.");
            }
        }
        return byNumber;
    }

    /** Some programs save the intrinsics of both cameras. */
    private static List<Source> ofDepthCamera(List<Source> files) {
        List<Source> named = files.stream()
                .filter(file ->
                        Source.lastPart(file.name()).toLowerCase(Locale.ROOT).contains("depth"))
                .toList();
        return named.isEmpty() ? files : named;
    }

    private static Optional<Source> theOne(List<Source> files, String what) {
        if (files.size() > 1) {
            throw new BadScanException(
                    files.get(0).name(),
                    "both it and " + files.get(1).name() + " may hold the camera's " + what,
                    "Keep only one.");
        }
        return files.stream().findFirst();
    }

    private static <T> Optional<T> at(BigDecimal number, NavigableMap<BigDecimal, T> values) {
        return values.subMap(number.subtract(SAME_MOMENT), true, number.add(SAME_MOMENT), true).entrySet().stream()
                .min(Comparator.comparing(near -> near.getKey().subtract(number).abs()))
                .map(Map.Entry::getValue);
    }
}
