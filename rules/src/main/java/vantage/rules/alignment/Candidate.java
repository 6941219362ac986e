package vantage.rules.alignment;

/**
 * How a scan meets the others in the pose proposed for it.
 *
 * @param overlap the share of it that lies on their surface
 * @param gap the median gap there, as a share of the spacing at which shapes are compared
 * @param misfit the same gap over the scans' own roughness: about 1 when noise explains it all
 * @param usualMisfit that of the better-placed scans in the same set
 * @param conflict points in space that another scan saw to be empty, for each point that overlaps
 * @param stiffness near 0 when the surfaces can slide on each other
 * @param grip stiffness and overlap taken together
 */
public record Candidate(
        double overlap,
        double gap,
        double misfit,
        double usualMisfit,
        double conflict,
        double stiffness,
        double grip,
        Agreement marks,
        Origin origin) {
    public boolean stated() {
        return origin.stated();
    }
}
