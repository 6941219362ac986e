package vantage.rules.change;

import java.util.List;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code change.drl}. */
public record ChangeRules(ChangePolicy policy) {
    public static final ChangeRules STANDARD = new ChangeRules(HousePolicy.over(ChangePolicy.STANDARD));

    public Ruling<Acceptance> judge(Overlay overlay) {
        return Rulebook.ask("change", policy, List.of(overlay)).one(Acceptance.class);
    }
}
