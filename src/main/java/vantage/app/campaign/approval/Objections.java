package vantage.app.campaign.approval;

import java.util.Optional;
import java.util.stream.Stream;
import vantage.app.plan.ManualChoice;
import vantage.app.plan.PlannedObject;
import vantage.rules.technique.Advice;
import vantage.rules.technique.Status;

/** Finds what the rules hold against a set-up that a person chose or approved. */
public final class Objections {
    static final String RESTRICTED = "Its restrictions have changed since it was approved.";

    private Objections() {}

    /** Empty if the set-up is among the options. Otherwise it is vetoed, fails a hard limit or is gone. */
    public static Optional<String> to(String setUpId, Advice advice) {
        if (setUpId.equals(ManualChoice.ASIDE)
                || advice.options().stream()
                        .anyMatch(option -> option.setUp().id().equals(setUpId))) {
            return Optional.empty();
        }
        if (advice.status() == Status.NEEDS_SURVEY) {
            return Optional.of(advice.reason().text());
        }
        // The advice leaves a pair out where its leading device is excluded for the same reason.
        return Stream.of(setUpId, setUpId.replaceFirst("\\+[^+]*$", ""))
                .flatMap(id -> advice.exclusions().stream()
                        .filter(each -> each.setUp().id().equals(id)))
                .map(exclusion -> exclusion.reason().text())
                .findFirst()
                .or(() -> Optional.of(setUpId + " is no longer among your equipment."));
    }

    /** Why the approval of an object does not hold as things stand, if it does not. */
    public static Optional<String> to(Approval approval, PlannedObject object) {
        if (object.isSetAside()) {
            return Optional.of("A manager has set it aside.");
        }
        boolean sameRestrictions = approval.choice().restrictions().equals(Choice.restrictionsOf(object.item()));
        return to(approval.choice().setUpId(), object.advice())
                .or(() -> sameRestrictions ? Optional.empty() : Optional.of(RESTRICTED));
    }
}
