package vantage.app.campaign.live;

/**
 * What is being done to a campaign in the background.
 *
 * @param share of the work that is done, from 0 to 1
 */
public record Activity(Kind kind, double share) {
    /** Waiting is for the work on another campaign to end. */
    public enum Kind {
        WAITING,
        IMPORTING,
        PLANNING,
        APPROVING
    }
}
