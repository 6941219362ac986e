package vantage.app.photogrammetry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.app.geometry.ClearedScan;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.render.Diorama;
import vantage.engine.stereo.MultiViewStereo;
import vantage.engine.stereo.Reconstruction;
import vantage.engine.stereo.Reconstruction.View;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class ClearedTest {
    private static final float TABLE = -0.7f;

    @Test
    void aPatternedTableGoesAndTheObjectStays() {
        Diorama boulder = Diorama.boulder(1);
        var scene = new Diorama(onTable(boulder.mesh()), boulder::light);
        List<Camera> ring = boulder.ring(Lens.pinhole(160, 120, 260), 14, 0.6).stream()
                .map(camera -> new Camera(Lens.pinhole(160, 140, 240), camera.cameraFromModel()))
                .toList();
        Reconstruction found;
        try (var workers = new Workers(2)) {
            found = MultiViewStereo.reconstruct(
                    workers.map(ring.size(), k -> scene.photograph("view " + k, ring.get(k), workers)),
                    List.of(),
                    workers,
                    Progress.UNHEARD);
        }

        List<View> left = Cleared.of(found, ClearedScan.UNITS_UNKNOWN).views();

        assertThat(count(found.views(), -9, TABLE + 0.01)).isGreaterThan(1000);
        assertThat(count(left, -9, TABLE + 0.01)).isZero();
        assertThat(count(left, TABLE + 0.15, 9)).isEqualTo(count(found.views(), TABLE + 0.15, 9));
    }

    private static int count(List<View> views, double lowest, double highest) {
        PointCloud all = PointCloud.joined(
                        views.stream().map(view -> view.scan().points()).toList())
                .about(Vec3.ZERO);
        return all.filter(point -> all.z(point) > lowest && all.z(point) < highest)
                .size();
    }

    private static Mesh onTable(Mesh object) {
        var table = new PointCloud(Vec3.ZERO, new float[] {-40, -20, TABLE, 40, -20, TABLE, 0, 40, TABLE});
        int first = object.vertices().size();
        return new Mesh(
                PointCloud.joined(List.of(object.vertices(), table)),
                IntStream.concat(IntStream.of(object.corners()), IntStream.range(first, first + 3))
                        .toArray());
    }
}
