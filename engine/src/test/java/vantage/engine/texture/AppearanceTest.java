package vantage.engine.texture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.Material.Wrap;

class AppearanceTest {
    private static final Mesh TRIANGLE =
            new Mesh(new PointCloud(Vec3.ZERO, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}), new int[] {0, 1, 2});
    private static final double[] FIRST_CORNER = {1, 0, 0};

    @ParameterizedTest
    @CsvSource({"REPEAT, 1.25, 0xFF0000", "MIRROR, 1.25, 0x0000FF", "CLAMP, -0.25, 0xFF0000", "REPEAT, -0.25, 0x0000FF"
    })
    void anImageGoesOnBeyondItsEdgeAsItsMaterialSays(Wrap wrap, float u, int expected) {
        var image = new RgbImage(2, 1, new int[] {0xFF0000, 0x0000FF});
        var material = new Material(Material.WHITE, image, null, wrap, wrap);

        assertThat(on(material, u, 0, 0, 0, 0, 0).colour(0, FIRST_CORNER)).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"as seen from the front, 0, 1, 1", "mirrored, 1, 0, -1"})
    void redOfANormalMapLeansToTheImagesRightAndGreenToItsTop(String name, float left, float right, int sense) {
        var leaning = new RgbImage(1, 1, new int[] {0xBFA0E9});
        var material = new Material(Material.WHITE, null, leaning, Wrap.REPEAT, Wrap.REPEAT);

        Vec3 normal = on(material, left, 1, right, 1, left, 0).normal(0, FIRST_CORNER, Vec3.Z);

        assertThat(normal.distanceTo(new Vec3(sense * 0.5, 0.255, 0.828))).isLessThan(0.01);
    }

    @Test
    void aBareTriangleClaimsNoColour() {
        assertThat(Appearance.ofVertices(TRIANGLE).colour(0, FIRST_CORNER)).isEqualTo(Baker.BLANK);
    }

    private static Appearance on(Material material, float... uvs) {
        return new Appearance(TRIANGLE, List.of(material), new int[1], uvs);
    }
}
