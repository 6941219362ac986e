package vantage.rules.processing;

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
        long mostPoints,
        double noisyAbove,
        int neighbours,
        int noisyNeighbours,
        double voxelsAcross,
        double spacingsPerVoxel,
        long mostSearched) {
    public static final ProcessingPolicy STANDARD = new ProcessingPolicy(3_000_000, 0.2, 16, 32, 50, 2.5, 12_000_000);

    public boolean isTooLargeToSearch(long points) {
        return points > mostSearched;
    }
}
