package vantage.engine.retrieve.recognise;

import java.util.List;
import java.util.Set;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.keypoint.Detector;
import vantage.engine.retrieve.keypoint.Harris3D;
import vantage.engine.retrieve.keypoint.Iss;
import vantage.engine.retrieve.keypoint.Saliency;
import vantage.engine.retrieve.keypoint.VoxelKeypoints;
import vantage.engine.retrieve.local.Descriptor;
import vantage.engine.retrieve.local.DiscAndRing;
import vantage.engine.retrieve.local.FastPfh;
import vantage.engine.retrieve.local.Narf;
import vantage.engine.retrieve.local.Pfh;
import vantage.engine.retrieve.local.PointSignature;
import vantage.engine.retrieve.local.Shot;
import vantage.engine.retrieve.local.SpinImage;
import vantage.engine.retrieve.local.SurfacePatch;
import vantage.engine.retrieve.sets.QuadraticForm;
import vantage.engine.retrieve.sets.SetDistance;

/** The methods that compare sets. The base is spin images at voxel keypoints under D6, and one part varies at a time. */
public final class LocalMethods {
    /** Some 25 keypoints on a view, and 70 on a whole vessel. */
    public static final Detector VOXELS = new VoxelKeypoints(0.6);

    private static final Set<Kind> SHAPE = Set.of(Kind.SCAN, Kind.MODEL);
    private static final Set<Kind> COLOUR = Set.of(Kind.COLOURED_SCAN);

    /** In sizes of a piece. Small patches of smooth vessels are all alike, so a support takes in much of the piece. */
    private static final double RADIUS = 1.6;

    private static final Recipe BASE = atVoxels(new SpinImage());

    /** As {@code DiscAndRingTuner} left it. */
    private static final Recipe EVOLVED = new Recipe(VOXELS, new DiscAndRing(5, 6, 0.71, 0.94), 1.84);

    private static final int WORDS = 128;

    /** A spatial bag has a bin for each pair. */
    private static final int SPATIAL_WORDS = 40;

    private LocalMethods() {}

    public static List<Method> all() {
        return List.of(
                new SetMethod("spin-images", SHAPE, BASE, SetDistance.D6),
                // The descriptor varies.
                new SetMethod("pfh", SHAPE, atVoxels(Pfh.SHAPE), SetDistance.D6),
                new SetMethod("fpfh", SHAPE, atVoxels(new FastPfh()), SetDistance.D6),
                new SetMethod("shot", SHAPE, atVoxels(Shot.SHAPE), SetDistance.D6),
                new SetMethod("surface-patches", SHAPE, atVoxels(new SurfacePatch()), SetDistance.D6),
                new SetMethod("pfh-rgb", COLOUR, atVoxels(Pfh.SHAPE_AND_COLOUR), SetDistance.D6),
                new SetMethod("shot-colour", COLOUR, atVoxels(Shot.SHAPE_AND_COLOUR), SetDistance.D6),
                new SetMethod("evolved", COLOUR, EVOLVED, SetDistance.D6),
                // These two start from a direction that a small change can swing round, so their means say little.
                new WordMethod("narf", SHAPE, atVoxels(new Narf()), WORDS, false),
                new WordMethod("point-signatures", SHAPE, atVoxels(new PointSignature()), WORDS, false),
                // The detector varies.
                new SetMethod("spin-harris", SHAPE, BASE.with(new Harris3D()), SetDistance.D6),
                new SetMethod("spin-iss", SHAPE, BASE.with(new Iss()), SetDistance.D6),
                new SetMethod("spin-saliency", SHAPE, BASE.with(new Saliency()), SetDistance.D6),
                // The comparison varies.
                new SetMethod("spin-d1", SHAPE, BASE, SetDistance.D1),
                new SetMethod("spin-d2", SHAPE, BASE, SetDistance.D2),
                new SetMethod("spin-d3", SHAPE, BASE, SetDistance.D3),
                new SetMethod("spin-d4", SHAPE, BASE, SetDistance.D4),
                new SetMethod("spin-d5", SHAPE, BASE, SetDistance.D5),
                new SetMethod("spin-d7", SHAPE, BASE, SetDistance.D7),
                new PivotMethod("spin-sqfd", SHAPE, BASE, new QuadraticForm(6, 8)),
                new WordMethod("spin-words", SHAPE, BASE, WORDS, false),
                new WordMethod("spin-spatial-words", SHAPE, BASE, SPATIAL_WORDS, true),
                // D8 prefers a tight set to a like one, so it needs whole models and descriptors that vary little.
                new SetMethod("pfh-d8", Set.of(Kind.MODEL), new Recipe(VOXELS, Pfh.SHAPE, 2.2), SetDistance.D8));
    }

    private static Recipe atVoxels(Descriptor descriptor) {
        return new Recipe(VOXELS, descriptor, RADIUS);
    }
}
