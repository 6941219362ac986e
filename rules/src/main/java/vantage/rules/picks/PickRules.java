package vantage.rules.picks;

import java.util.List;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code picks.drl}. */
public record PickRules(PickPolicy policy) {
    public static final PickRules STANDARD = new PickRules(HousePolicy.over(PickPolicy.STANDARD));

    public Ruling<Acceptance> judge(Triangle triangle) {
        return Rulebook.ask("picks", policy, List.of(triangle)).one(Acceptance.class);
    }
}
