package vantage.rules.handback;

import java.util.List;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code handback.drl}. */
public record HandBackRules(HandBackPolicy policy) {
    public static final HandBackRules STANDARD = new HandBackRules(HousePolicy.over(HandBackPolicy.STANDARD));

    public Ruling<Finding> judge(Likeness likeness) {
        return Rulebook.ask("handback", policy, List.of(likeness)).one(Finding.class);
    }
}
