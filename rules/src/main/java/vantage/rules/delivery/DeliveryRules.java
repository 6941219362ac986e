package vantage.rules.delivery;

import java.util.List;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code delivery.drl}. */
public record DeliveryRules(DeliveryPolicy policy) {
    public static final DeliveryRules STANDARD = new DeliveryRules(HousePolicy.over(DeliveryPolicy.STANDARD));

    public Ruling<Profile> chooseProfile(Purpose purpose) {
        return Rulebook.ask("delivery", policy, List.of(purpose)).one(Profile.class);
    }

    public Ruling<Acceptance> judge(Deviation deviation) {
        return Rulebook.ask("delivery", policy, List.of(deviation)).one(Acceptance.class);
    }
}
