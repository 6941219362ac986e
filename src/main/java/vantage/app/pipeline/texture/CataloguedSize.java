package vantage.app.pipeline.texture;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import vantage.app.intake.Key;
import vantage.app.intake.Units;
import vantage.app.inventory.Dimensions;
import vantage.app.pipeline.bench.Bench;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Surface;
import vantage.rules.size.Size;
import vantage.rules.size.SizeRules;

/** Holds a model against the size in its description, which is how a mistake of units comes to light. */
final class CataloguedSize {
    private static final Decision UNREAD = new Decision(
            "The size is compared with the catalogue",
            "Not compared",
            "The catalogue's dimensions give no length with a unit, such as 20 cm.");

    private CataloguedSize() {}

    static void check(Surface surface, Bench bench) {
        String typed = bench.submission().description().get(Key.DIMENSIONS);
        if (typed == null || !surface.hasScale()) {
            return;
        }
        Double cataloguedMm = Dimensions.statedIn(typed).largestMm();
        if (cataloguedMm == null) {
            bench.notebook().decided(UNREAD);
            return;
        }
        Units read = bench.submission().units();
        Map<String, Double> otherUnits = Arrays.stream(Units.values())
                .filter(units -> units != read)
                .collect(Collectors.toMap(
                        units -> units.name().toLowerCase(Locale.ROOT),
                        units -> units.toMillimetres(1) / read.toMillimetres(1)));
        List<Double> sidesMm = List.of(surface.widthMm(), surface.heightMm(), surface.depthMm());
        bench.notebook()
                .judged(SizeRules.STANDARD.judge(new Size(sidesMm, cataloguedMm, surface.partial(), otherUnits)));
    }
}
