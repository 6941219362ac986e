package vantage.rules.processing;

import vantage.rules.Within;

/**
 * The numbers behind the processing settings.
 *
 * @param mostPoints scans with more than this between them are thinned to about this many
 * @param noisyAbove the noise, as a share of the spacing, above which a scan counts as noisy
 * @param neighbours how many points give a normal in a clean scan
 * @param noisyNeighbours and in a noisy one
 * @param voxelsAcross how many voxels span a scan when shapes are compared
 * @param spacingsPerVoxel the fewest point spacings in the side of a voxel
 * @param mostSearched a scan with more points is thinned before it is searched for scenery, which copies it often
 */
public record ProcessingPolicy(
        @Within(least = 10000) long mostPoints,
        double noisyAbove,
        @Within(least = 6, most = 1000) int neighbours,
        @Within(least = 6, most = 1000) int noisyNeighbours,
        @Within(least = 10, most = 1000) double voxelsAcross,
        @Within(least = 1) double spacingsPerVoxel,
        @Within(least = 10000) long mostSearched) {
    public static final ProcessingPolicy STANDARD = new ProcessingPolicy(3_000_000, 0.2, 16, 32, 50, 2.5, 12_000_000);

    public boolean isTooLargeToSearch(long points) {
        return points > mostSearched;
    }
}
