package vantage.rules.surface;

import java.util.List;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code surface.drl}. */
public record SurfaceRules(SurfacePolicy policy) {
    public static final SurfaceRules STANDARD = new SurfaceRules(HousePolicy.over(SurfacePolicy.STANDARD));

    public Ruling<Extent> chooseExtent(Coverage coverage) {
        return Rulebook.ask("surface", policy, List.of(coverage)).one(Extent.class);
    }

    public Ruling<Acceptance> judge(Filling filling) {
        return Rulebook.ask("surface", policy, List.of(filling)).one(Acceptance.class);
    }
}
