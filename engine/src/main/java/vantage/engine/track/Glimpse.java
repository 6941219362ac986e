package vantage.engine.track;

import java.util.List;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** The little that tracking needs of one frame, so that hundreds fit in memory. All is in the cutout's own frame. */
public final class Glimpse {
    /** Cells to the size of the object. */
    static final int CELLS_ACROSS = 50;

    private static final int MOST_POINTS = 2000;
    private static final int FEW_POINTS = 300;

    final PointCloud points;
    final PointCloud few;
    final Pose ownFromCamera;
    final boolean onTable;
    final Clearance clearance;
    final List<Cloth.Mark> marks;

    Glimpse(Cutout cutout, Parallax parallax, double size) {
        ownFromCamera = cutout.ownFromCamera;
        onTable = cutout.isOnTable();
        points = VoxelGrid.thin(own(cutout.surface(cutout.frame.stepFor(320))), size / CELLS_ACROSS)
                .sample(MOST_POINTS);
        few = points.sample(FEW_POINTS);
        clearance = new Clearance(cutout.frame);
        PointCloud table = cutout.table(Cloth.RADIUS * size);
        Vec3 middle = ownFromCamera.inverse().apply(cutout.bounds.centre());
        // At the object's outline its colour spills onto the table, and that would turn with the camera.
        PointCloud clear =
                table.filter(point -> table.offset(point).unit().cross(middle).length() > size / 2);
        marks = Cloth.marksOf(own(parallax.paint(clear, cutout.frame)), size);
    }

    Vec3 eye() {
        return ownFromCamera.shift();
    }

    Vec3 middleInCamera() {
        return ownFromCamera.inverse().shift();
    }

    private PointCloud own(PointCloud inCamera) {
        return inCamera.moved(ownFromCamera).about(Vec3.ZERO);
    }
}
