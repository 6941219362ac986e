package vantage.engine.predict;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.view.Scene;
import vantage.engine.view.Station;

/**
 * A capture as a person should see it: faces with normals towards the air, of which only the first kind is measured.
 *
 * @param gaps unseen faces that border on the measured surface, or are its far side
 * @param predicted the other unseen faces of the guess that is believed most
 * @param next those of either kind that the next view should measure; they are in neither of the two
 * @param measuredSpacing the usual distance between measured points
 * @param guessedSpacing and between the others
 */
public record Sketch(
        PointCloud measured,
        PointCloud gaps,
        PointCloud predicted,
        PointCloud next,
        double measuredSpacing,
        double guessedSpacing) {
    /** A tablet draws this many with ease. */
    private static final int MOST_MEASURED = 60_000;

    /** In cells. */
    private static final double BORDER = 1.5;

    static Sketch of(Knowledge known, Scene believed, @Nullable Station station) {
        PointCloud measured = known.points().sample(MOST_MEASURED);
        PointCloud unseen = measured.size() == 0 ? OrientedPoints.NONE : believed.unseen();
        BitSet next = station == null ? new BitSet() : station.measures(unseen, believed.shell());
        var tree = new KdTree(known.surface());
        var near = new Neighbours(1);
        var bordering = new BitSet();
        for (int face = 0; face < unseen.size(); face++) {
            tree.nearest(unseen.x(face), unseen.y(face), unseen.z(face), (float) (BORDER * known.cell()), near);
            bordering.set(face, near.size() > 0);
        }
        return new Sketch(
                measured,
                unseen.filter(face -> bordering.get(face) && !next.get(face)),
                unseen.filter(face -> !bordering.get(face) && !next.get(face)),
                unseen.filter(next::get),
                Math.sqrt(known.area() / Math.max(1, measured.size())),
                known.cell());
    }

    public Sketch moved(Pose newFromOld) {
        return new Sketch(
                measured.moved(newFromOld),
                gaps.moved(newFromOld),
                predicted.moved(newFromOld),
                next.moved(newFromOld),
                measuredSpacing,
                guessedSpacing);
    }
}
