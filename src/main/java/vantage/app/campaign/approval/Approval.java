package vantage.app.campaign.approval;

import org.jspecify.annotations.Nullable;

/**
 * An object that a manager has approved.
 *
 * @param cost the likely one, when it was approved
 * @param hold why the approved set-up may not be used now; null if it may
 */
public record Approval(
        String objectId,
        String digitisationId,
        Choice choice,
        double cost,
        @Nullable String hold,
        boolean finished) {
    public Approval withHold(@Nullable String reason) {
        return new Approval(objectId, digitisationId, choice, cost, reason, finished);
    }
}
