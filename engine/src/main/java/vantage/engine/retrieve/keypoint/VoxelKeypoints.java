package vantage.engine.retrieve.keypoint;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.retrieve.piece.Piece;

/**
 * Keypoints all over: in each cell of a grid, the point nearest the mean, for each side of a wall.
 *
 * @param cell in sizes of the piece
 */
public record VoxelKeypoints(double cell) implements Detector {
    @Override
    public int[] keypoints(Piece piece) {
        var grid = new VoxelGrid(piece.points(), cell * piece.size());
        PointCloud means = grid.thinned();
        int[] keypoints = new int[means.size()];
        double[] least = new double[means.size()];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (int point = 0; point < piece.count(); point++) {
            int own = grid.cellOf(point);
            double distance = piece.points().offset(point).distanceTo(means.offset(own));
            if (distance < least[own]) {
                least[own] = distance;
                keypoints[own] = point;
            }
        }
        return keypoints;
    }
}
