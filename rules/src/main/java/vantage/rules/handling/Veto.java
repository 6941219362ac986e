package vantage.rules.handling;

import java.util.Set;

/** The acts that one rule forbids. */
public record Veto(Set<Act> acts) {
    public static Veto of(Act... acts) {
        return new Veto(Set.of(acts));
    }
}
