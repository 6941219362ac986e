package vantage.rules.photo;

import java.util.List;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code photo.drl}. */
public record PhotoRules(PhotoPolicy policy) {
    public static final PhotoRules STANDARD = new PhotoRules(HousePolicy.over(PhotoPolicy.STANDARD));

    public Ruling<Acceptance> judge(Evidence evidence) {
        return Rulebook.ask("photo", policy, List.of(evidence)).one(Acceptance.class);
    }
}
