package vantage.app.campaign.live;

import vantage.app.plan.output.Line;

/** Where an object stands, from the plan and its approval together. */
public enum Status {
    TO_APPROVE,
    APPROVED,
    FINISHED,
    ON_HOLD,
    NEEDS_SURVEY,
    UNSCANNABLE,
    DEFERRED;

    /** An object is finished without a new plan being made, so the plan need not know that it is. */
    static Status of(Line line, KeptPlan plan, boolean finished) {
        if (finished) {
            return FINISHED;
        }
        if (plan.holds().containsKey(line.id())) {
            return ON_HOLD;
        }
        return switch (line.state()) {
            case PLANNED -> plan.toApprove().contains(line.id()) ? TO_APPROVE : APPROVED;
            case FINISHED -> FINISHED;
            case NEEDS_SURVEY -> NEEDS_SURVEY;
            case UNSCANNABLE -> UNSCANNABLE;
            case DEFERRED -> DEFERRED;
        };
    }
}
