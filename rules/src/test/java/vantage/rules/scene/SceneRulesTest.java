package vantage.rules.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Each rule has a case that it decides and one that just misses it. Run the class whole: it checks that none is left out. */
class SceneRulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("scene").getKiePackages().stream()
                        .flatMap(each -> each.getRules().stream())
                        .map(Rule::getName))
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a pot on a disc,         1.15, 0.6,  0.19, 0.1,  0.02,  TURNTABLE",
        "a goblet's foot,         1.14, 0.6,  0.19, 0.1,  0.02,  OBJECT",
        "a square plinth,         1.99, 0.59, 0.19, 1,    0.02,  OBJECT",
        "a square board,          2,    0.59, 0.19, 1,    0.02,  TABLE",
        "a round box,             3,    0.6,  0.2,  1,    0.02,  OBJECT",
        "a mug on a disc,         1.6,  0.6,  0.19, 0.3,  0.019, TURNTABLE",
        "an upturned basin's rim, 1.59, 0.6,  0.19, 0.3,  0.019, UNSURE",
        "a medal,                 1.6,  0.6,  0.19, 0.29, 0.019, UNSURE",
        "a lid with a knob,       4.1,  0.6,  0.19, 1,    0.02,  UNSURE",
        "a slim figure on a disc, 8,    0.6,  0.19, 2,    0.02,  TURNTABLE"
    })
    void aSurfaceWhoseEdgeShows(
            String name, double spread, double roundness, double body, double rise, double overhang, Part expected) {
        var flat = new Flat(
                300,
                spread,
                roundness,
                body,
                0.3,
                new Flat.Thing(rise, 0, overhang, 0.1, 1),
                new Flat.Seen(true, false, 0.5));
        assertThat(noted(SceneRules.STANDARD.identify(flat, Company.ALONE))).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a cone on a table,        3000, 0.25, 0.3, 0,    0.44, 1,    0,    1,    TABLE",
        "the ground of a site,     3001, 0.25, 0.3, 0,    0.44, 1,    0,    1,    MONUMENT",
        "a swelling of a relief,   3000, 0.25, 0.3, 0,    0.45, 1,    1,    1,    OBJECT",
        "a corbel on a wall,       3000, 0.24, 0.3, 0,    0.44, 1,    0.24, 1,    UNSURE",
        "a table from above,       3000, 0,    0.3, 0,    0.44, 1,    0.25, 1,    TABLE",
        "a tile on a table,        3000, 0.25, 0.1, 0,    0.19, 0.9,  0,    1,    TABLE",
        "a softer one,             3000, 0.25, 0.1, 0,    0.2,  0.9,  0,    1,    UNSURE",
        "one of many letters,      3000, 0.25, 0.1, 0,    0.19, 0.89, 0,    1,    UNSURE",
        "a pot before a wall,      3000, 0,    1,   0.5,  0,    1,    0,    0.5,  BACKDROP",
        "too near for that,        3000, 0,    1,   0.49, 0,    1,    0,    0.5,  UNSURE",
        "a knob from above,        3000, 0,    1,   0.5,  0,    1,    0,    0.49, UNSURE"
    })
    void aSurfaceThatFillsTheView(
            String name,
            double widthMm,
            double tilt,
            double rise,
            double gap,
            double skirt,
            double share,
            double tables,
            double scenery,
            Part expected) {
        var flat = new Flat(
                widthMm, 5, 0, 0, 1, new Flat.Thing(rise, gap, 0, skirt, share), new Flat.Seen(true, true, tilt));
        assertThat(noted(SceneRules.STANDARD.identify(flat, new Company(tables, 0, scenery))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.25, TURNTABLE", "0.24, UNSURE"})
    void otherScansVouchForADisc(double share, Part expected) {
        var flat = new Flat(300, 2, 1, 0, 0, new Flat.Thing(0.1, 0, 0, 0.1, 1), new Flat.Seen(true, false, 0.5));
        assertThat(noted(SceneRules.STANDARD.identify(flat, new Company(0, share, share))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "0.02, 0, 0.3, 0, TABLE",
        "0.019, 0, 0.3, 0, UNSURE",
        "0.02, 0.01, 0.3, 0, UNSURE",
        "0.02, 0, 0.31, 0, OBJECT",
        "0.02, 0, 0.3, 1, UNSURE"
    })
    void inAnUnknownFrameATableNeedsAnOverhangAndNoSides(
            double overhang, double body, double clutter, double roundness, Part expected) {
        var flat =
                new Flat(300, 3, roundness, body, clutter, new Flat.Thing(1, 0, overhang, 0.1, 1), Flat.Seen.UNKNOWN);
        assertThat(noted(SceneRules.STANDARD.identify(flat, Company.ALONE))).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a pot on a turntable,      140, 2,    1.99, false, false, false",
        "a figurine's round base,   139, 1.5,  1,    false, false, true",
        "a disc of unknown size,    0,   1.5,  1,    false, false, false",
        "a candlestick,             140, 2,    2,    false, false, true",
        "a tall vase,               140, 1.99, 4,    false, false, false",
        "a disc on a turntable,     200, 1.5,  1,    true,  false, true",
        "a close view of the table, 100, 2,    2,    false, true,  false"
    })
    void aSupportThatCouldBeABaseIsDoubted(
            String name,
            double widthMm,
            double spread,
            double rise,
            boolean onTurntable,
            boolean cut,
            boolean doubted) {
        var flat =
                new Flat(widthMm, spread, 1, 0, 0, new Flat.Thing(rise, 0, 0, 0.1, 1), new Flat.Seen(true, cut, 0.5));
        assertThat(SceneRules.STANDARD
                        .doubt(new Removal(flat, onTurntable))
                        .map(SceneRulesTest::noted)
                        .isPresent())
                .isEqualTo(doubted);
    }

    @ParameterizedTest
    @CsvSource({"0.005, REMOVED", "0.004, KEPT"})
    void strayPointsAreNoSupport(double share, Intrusion.Fate expected) {
        assertThat(noted(SceneRules.STANDARD.judge(new Intrusion(share)))).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a dish,                   0.6,  0.15, 0, 0.08, 0,    true,  true,  0,   0,    MOUTH",
        "not turned,               0.59, 0.15, 0, 0.08, 0,    true,  true,  0,   0,    TABLE",
        "as hollow at either end,  0.6,  0.14, 0, 0.08, 0,    false, true,  0,   0.5,  FRAME",
        "a jar with no floor seen, 0.6,  1,    1, 0.08, 0,    false, true,  0,   0,    MOUTH",
        "a shell,                  0.6,  0.5,  0, 0,    0.01, false, false, 0,   0,    MOUTH",
        "a drum with no base seen, 0.6,  0.5,  0, 0.07, 0.01, false, true,  0,   0,    FRAME",
        "a tower on a map,         0,    0,    0, 0,    0,    false, false, 100, 0.5,  SURVEY",
        "a bust,                   0,    0,    0, 0,    0,    false, false, 99,  0.5,  FOOT",
        "a panel,                  0,    0,    0, 0,    0,    false, false, 99,  0.49, FRAME"
    })
    void upIsTakenFromTheBestWitness(
            String name,
            double turned,
            double mouthDepth,
            double baseDepth,
            double lining,
            double baseShare,
            boolean table,
            boolean sensor,
            double remoteness,
            double tallness,
            Posture.Up expected) {
        var vessel = new Posture.Vessel(turned, mouthDepth, baseDepth, lining, 0, baseShare);
        var posture = new Posture(vessel, table, sensor, remoteness, new Posture.Foot(0.02, 0.01, tallness));
        assertThat(noted(SceneRules.STANDARD.chooseUp(posture))).isEqualTo(expected);
    }

    private static <T> T noted(Ruling<T> ruling) {
        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.reason()).endsWith(".");
        return ruling.value();
    }
}
