package vantage.rules.size;

import java.util.List;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code size.drl}. */
public record SizeRules(SizePolicy policy) {
    public static final SizeRules STANDARD = new SizeRules(HousePolicy.over(SizePolicy.STANDARD));

    public Ruling<Acceptance> judge(Size size) {
        return Rulebook.ask("size", policy, List.of(size)).one(Acceptance.class);
    }
}
