package vantage.engine.hand;

import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.view.Rig;
import vantage.engine.view.Turntable;
import vantage.engine.view.Volume;

/**
 * Notices that an object is larger than its rig's volume, which by hand comes from a size that somebody typed. Background
 * lies behind the volume and clear of what is kept. The rest of a handle adjoins what is kept, and the wall of a much
 * larger vessel stands before it.
 */
public final class Cropping {
    /** In radii of the volume: how far beyond its edge a surface is followed. */
    private static final double REACH = 0.25;

    /** In radii: the table runs across the edge too, and a levelled one does not rise this high. */
    private static final double TABLE = 0.05;

    private Cropping() {}

    /** How many points of a scan lie outside the volume, though they seem to be the object's. */
    public static int pointsCutOff(Rig rig, PointCloud scan, Pose rigFromCamera) {
        Volume kept = rig.roomyVolume();
        Turntable table = rig.turntable();
        Vec3 eye = rigFromCamera.shift();
        double reach = REACH * kept.radius();
        PointCloud near = scan.filter(point -> {
                    Vec3 place = rigFromCamera.apply(scan.position(point));
                    return (table == null || table.heightOf(place) > TABLE * kept.radius())
                            && (Math.abs(place.distanceTo(kept.centre()) - kept.radius()) < reach
                                    || standsBefore(rig, place, eye));
                })
                .moved(rigFromCamera);
        var inside = new KdTree(near.filter(point -> kept.holds(near.position(point))));
        var nearest = new Neighbours(1);
        int cutOff = 0;
        for (int point = 0; point < near.size(); point++) {
            Vec3 place = near.position(point);
            if (!kept.holds(place)) {
                inside.nearest(near.x(point), near.y(point), near.z(point), (float) reach, nearest);
                cutOff += nearest.size() > 0 || standsBefore(rig, place, eye) ? 1 : 0;
            }
        }
        return cutOff;
    }

    /**
     * What is nearer to the scanner than to the volume is rather a hand, or a scan in other units. What is low may be a
     * table of which too little showed to level it.
     */
    private static boolean standsBefore(Rig rig, Vec3 place, Vec3 eye) {
        Volume volume = rig.roomyVolume();
        Turntable table = rig.turntable();
        Vec3 sight = place.minus(eye).unit();
        double onwards = volume.centre().minus(place).dot(sight);
        return onwards > 0
                && onwards < place.distanceTo(eye)
                && (table == null || table.heightOf(place) > table.heightOf(volume.centre()))
                && !volume.holds(place)
                && volume.holds(place.plus(sight.times(onwards)));
    }
}
