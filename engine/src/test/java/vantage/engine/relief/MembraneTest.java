package vantage.engine.relief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MembraneTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "1, 9", "9, 1", "2, 2", "13, 7", "16, 12"})
    void itAgreesWithADenseSolver(int width, int height) {
        var random = new SplittableRandom(31L * width + height);
        int size = width * height;
        var membrane = new Membrane(width, height);
        var matrix = new DMatrixRMaj(size, size);
        var load = new DMatrixRMaj(size, 1);
        for (int node = 0; node < size; node++) {
            double level = random.nextGaussian();
            double hold = random.nextInt(9) == 0 ? 1 : 1e-3;
            membrane.hold(node, level, hold);
            matrix.add(node, node, hold);
            load.add(node, 0, hold * level);
            for (boolean below : new boolean[] {false, true}) {
                int other = node + (below ? width : 1);
                if ((below ? other < size : other % width > 0) && random.nextInt(4) > 0) {
                    double rise = random.nextGaussian();
                    double weight = Math.pow(10, random.nextDouble(-3, 0));
                    membrane.join(node, below, rise, weight);
                    matrix.add(node, node, weight);
                    matrix.add(other, other, weight);
                    matrix.add(node, other, -weight);
                    matrix.add(other, node, -weight);
                    load.add(node, 0, -weight * rise);
                    load.add(other, 0, weight * rise);
                }
            }
        }
        var expected = new DMatrixRMaj(size, 1);
        CommonOps_DDRM.solve(matrix, load, expected);

        Field heights = membrane.solved();

        for (int node = 0; node < size; node++) {
            assertThat((double) heights.get(node)).isCloseTo(expected.get(node), within(1e-3));
        }
    }

    @Test
    void slopesAreIntegratedAroundAHoleAndEachPieceStandsOnTheGround() {
        int side = 120;
        var surface = new Mask(side, side, cell -> {
            int row = cell / side;
            double reach = Math.hypot(cell % side - 60, row - 60);
            return reach < 15 || (reach > 25 && reach < 55);
        });
        Field none = Field.of(side, side, cell -> 0);
        var normals = new Normals(Field.of(side, side, cell -> -0.5), none, Field.of(side, side, cell -> 1), none);

        Field heights = new Integration(normals, surface).heights();

        assertThat(heights.get(114, 60)).isCloseTo(0.5f * (114 - 6), within(0.01f));
        assertThat(heights.get(74, 60)).isCloseTo(0.5f * (74 - 46), within(0.01f));
    }
}
