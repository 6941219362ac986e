package vantage.rules.handback;

import vantage.rules.NotAbove;
import vantage.rules.Share;
import vantage.rules.Within;

/**
 * How like the scans a result must be.
 *
 * @param soundAgreement the {@link Likeness#agreement} from which it is used without a word
 * @param leastAgreement that below which it is refused
 * @param mostSizeFactor the {@link Likeness#sizeFactor} above which the refusal blames its scale, and not its frame
 * @param copyReach how far a lighter copy may lie from the master and still show measured surface, as a share of its diagonal
 */
public record HandBackPolicy(
        @Share double soundAgreement,
        @Share @NotAbove("soundAgreement") double leastAgreement,
        @Within(least = 1) double mostSizeFactor,
        @Within(least = 0.0001, most = 1) double copyReach) {
    /** Turning an object changes the diagonal of its box by less than the square root of 3. */
    public static final HandBackPolicy STANDARD = new HandBackPolicy(0.9, 0.6, 1.75, 0.004);

    public double reachOfACopy(double diagonal) {
        return copyReach * diagonal;
    }
}
