package vantage.engine.retrieve.local;

import java.util.Arrays;
import vantage.engine.describe.Descriptors;
import vantage.engine.describe.Fpfh;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.work.Workers;

/** The {@link Fpfh} that registration uses. It takes in the neighbours' neighbours, so each step is half the support. */
public final class FastPfh implements Descriptor {
    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        try (var alone = new Workers(1)) {
            Descriptors all = Fpfh.describe(piece.points(), radius * piece.size() / 2, alone);
            return Arrays.stream(keypoints).mapToObj(all::row).toArray(float[][]::new);
        }
    }
}
