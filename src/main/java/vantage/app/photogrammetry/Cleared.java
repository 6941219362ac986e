package vantage.app.photogrammetry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import vantage.app.geometry.ClearedScan;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.stereo.Reconstruction;
import vantage.engine.stereo.Reconstruction.View;
import vantage.rules.HousePolicy;
import vantage.rules.scene.Company;
import vantage.rules.scene.ScenePolicy;

/**
 * What stereo measured, without the table or turntable under the object. A view holds only the patches that it saw best,
 * so all are judged together, by the rules for one scan.
 *
 * @param views those that have points left
 * @param flats each flat surface that went, or that the rules were unsure of
 */
public record Cleared(List<View> views, List<ClearedScan.Judged> flats) {
    /** The tangent of 12°. A scanner that looks down so little is above a table, and takes no wall for one. */
    private static final double DOWNWARDS = 0.21;

    /** Takes a reconstruction with at least one view, and {@link ClearedScan#UNITS_UNKNOWN} for an unscaled one. */
    public static Cleared of(Reconstruction found, double millimetresPerUnit) {
        PointCloud all = PointCloud.joined(found.views().stream()
                .map(view -> view.scan().points().withNormals(null))
                .toList());
        // Each point carries its number in place of its colour, so that those that stay can be traced.
        PointCloud numbered = all.withColours(IntStream.range(0, all.size()).toArray());
        double spacing = Quantiles.median(
                found.scans().stream().mapToDouble(Scan::spacing).toArray());
        ClearedScan cleared = ClearedScan.of(
                numbered.moved(sensorFromModel(all, found)),
                HousePolicy.over(ScenePolicy.STANDARD).stereoRoughness() * spacing,
                millimetresPerUnit,
                Company.ALONE);
        var stays = new BitSet();
        IntStream.range(0, cleared.points().size())
                .forEach(point -> stays.set(cleared.points().colour(point)));
        List<View> views = new ArrayList<>();
        int counted = 0;
        for (View view : found.views()) {
            int start = counted;
            counted += view.scan().points().size();
            PointCloud left = view.scan().points().filter(point -> stays.get(start + point));
            if (left.size() > 0) {
                views.add(new View(view.name(), view.scan().with(left), view.modelFromCamera(), view.confirmedShare()));
            }
        }
        return new Cleared(List.copyOf(views), cleared.flats());
    }

    private static Pose sensorFromModel(PointCloud all, Reconstruction found) {
        Pose modelFromUpright = found.uprightFromModel().inverse();
        Vec3 back = modelFromUpright
                .rotate(new Vec3(0, DOWNWARDS, 1))
                .times(2 * all.bounds().diagonal());
        return Pose.looking(all.centroid().plus(back), all.centroid(), modelFromUpright.rotate(Vec3.Y))
                .inverse();
    }
}
