package vantage.engine.retrieve.spectral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.views.Pots;

class SpectrumTest {
    private static final Mesh SHEET = Shapes.bent(Shapes.sheet(16, (x, y) -> 0), at -> new Vec3(2 * at.x(), at.y(), 0));

    @Test
    void aSphereHasItsKnownSpectrum() {
        float[] values = of(Shapes.ball(8)).values();

        assertThat(values[0]).isCloseTo(0, within(1e-3f));
        for (int k = 1; k < 16; k++) {
            int degree = (int) Math.sqrt(k);
            assertThat((double) values[k]).isCloseTo(4 * Math.PI * degree * (degree + 1), withinPercentage(10));
        }
    }

    @Test
    void rollingASheetUpKeepsItsSpectrumAndStretchingItDoesNot() {
        float[] flat = of(SHEET).values();
        float[] rolled = of(Shapes.bent(SHEET, at -> new Vec3(Math.sin(at.x()), at.y(), Math.cos(at.x()))))
                .values();
        float[] square = of(Shapes.sheet(4, (x, y) -> 0)).values();

        assertThat((double) flat[1]).isCloseTo(Math.PI * Math.PI / 2, withinPercentage(12));
        IntStream.range(1, 12).forEach(k -> assertThat(rolled[k]).isCloseTo(flat[k], withinPercentage(6)));
        assertThat(square[1] / flat[1]).isCloseTo(2, withinPercentage(10));
    }

    @Test
    void aThinWallWithTwoFacesSoundsLikeOne() {
        float[] single = of(Shapes.ball(8)).values();
        float[] doubled = of(Shapes.unwelded(Shapes.shell(6, 0.02))).values();

        IntStream.range(1, 16).forEach(k -> assertThat(doubled[k]).isCloseTo(single[k], withinPercentage(8)));
    }

    @Test
    void piecesThatDoNotTouchAreJoined() {
        Mesh two = Shapes.joined(Shapes.ball(3), Shapes.bent(Shapes.ball(3), at -> at.plus(new Vec3(3, 0, 0))));

        assertThat(of(two).values()[1]).isBetween(0.01f, 2f);
    }

    @Test
    void theEigenfunctionsAreOrthonormal() {
        Spectrum spectrum = Spectrum.read(ByteBuffer.wrap(of(Pots.mug()).toBytes()));

        for (int k = 0; k < Spectrum.SIZE; k++) {
            float[] a = spectrum.functions()[k];
            float[] b = spectrum.functions()[7];
            double product = IntStream.range(0, a.length)
                    .mapToDouble(node -> spectrum.areas()[node] * a[node] * b[node])
                    .sum();
            assertThat(product).isCloseTo(k == 7 ? 1 : 0, within(1e-4));
        }
    }

    @Test
    void everyPointOfASphereHasTheKnownHeatKernelSignature() {
        double time = 0.008 * Math.pow(1.5, 4);
        double heat = IntStream.range(0, 20)
                .mapToDouble(l -> (2 * l + 1) * Math.exp(-4 * Math.PI * l * (l + 1) * time))
                .sum();

        for (float[] signature : of(Shapes.ball(8)).signatures()) {
            assertThat((double) signature[4]).isCloseTo(Math.log(4 * Math.PI * time * heat), within(0.08));
        }
    }

    private static Spectrum of(Mesh mesh) {
        return Spectrum.of(new Sitter(Placing.IN_PLACE, mesh, Vec3.ZERO, 1));
    }
}
