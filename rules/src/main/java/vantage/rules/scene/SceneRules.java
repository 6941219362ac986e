package vantage.rules.scene;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code scene.drl}. */
public record SceneRules(ScenePolicy policy) {
    public static final SceneRules STANDARD = new SceneRules(HousePolicy.over(ScenePolicy.STANDARD));

    public Ruling<Part> identify(Flat flat, Company company) {
        return first(Part.class, List.of(flat, company));
    }

    /** Why a person should check that the support was no part of the object, if they should. */
    public Optional<Ruling<Part>> doubt(Removal removal) {
        return Rulebook.ask("scene", policy, List.of(removal)).about(Part.class).stream()
                .findFirst();
    }

    public Ruling<Intrusion.Fate> judge(Intrusion intrusion) {
        return first(Intrusion.Fate.class, List.of(intrusion));
    }

    public Ruling<Posture.Up> chooseUp(Posture posture) {
        return first(Posture.Up.class, List.of(posture));
    }

    private <T extends Enum<T>> Ruling<T> first(Class<T> type, List<?> facts) {
        return Collections.min(
                Rulebook.ask("scene", policy, facts).about(type),
                Comparator.<Ruling<T>, T>comparing(Ruling::value).thenComparing(Ruling::rule));
    }
}
