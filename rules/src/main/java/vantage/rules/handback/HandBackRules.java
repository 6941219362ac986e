package vantage.rules.handback;

import java.util.List;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code handback.drl}. */
public record HandBackRules(HandBackPolicy policy) {
    public static final HandBackRules STANDARD = new HandBackRules(HandBackPolicy.STANDARD);

    public Ruling<Finding> judge(Likeness likeness) {
        return Rulebook.ask("handback", policy, List.of(likeness)).one(Finding.class);
    }
}
