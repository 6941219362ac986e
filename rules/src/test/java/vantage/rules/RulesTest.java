package vantage.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.delivery.DeliveryPolicy;
import vantage.rules.delivery.DeliveryRules;
import vantage.rules.delivery.Deviation;
import vantage.rules.delivery.Profile;
import vantage.rules.delivery.Purpose;
import vantage.rules.processing.Processing;
import vantage.rules.processing.ProcessingRules;
import vantage.rules.processing.ScanSet;
import vantage.rules.search.Contents;
import vantage.rules.search.Looks;
import vantage.rules.search.Neighbour;
import vantage.rules.search.QueryKind;
import vantage.rules.search.Resemblance;
import vantage.rules.search.Route;
import vantage.rules.search.RouteRules;
import vantage.rules.search.SearchRules;
import vantage.rules.search.Suggestion;
import vantage.rules.surface.Coverage;
import vantage.rules.surface.Extent;
import vantage.rules.surface.Filling;
import vantage.rules.surface.SurfaceRules;

/** Each rule has a case that it decides and one that just misses it. Run the class whole: it checks that none is left out. */
class RulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        List<String> all = Stream.of("delivery", "processing", "surface", "search")
                .flatMap(base -> Rulebook.base(base).getKiePackages().stream())
                .flatMap(each -> each.getRules().stream())
                .map(Rule::getName)
                .toList();
        assertThat(DECIDED_BY).containsExactlyInAnyOrderElementsOf(all);
    }

    @ParameterizedTest
    @CsvSource({"RESEARCH, study", "CONSERVATION, study", "REASSEMBLY, shape", "WEB, light", "UNSTATED, general"})
    void profileFollowsPurpose(Purpose purpose, String expected) {
        Profile profile = noted(DeliveryRules.STANDARD.chooseProfile(purpose));
        assertThat(profile.name()).isEqualTo(expected);
        assertThat(profile.triangles()).isLessThanOrEqualTo(150_000);
    }

    @ParameterizedTest
    @CsvSource({"0.001, ACCEPTED", "0.00101, DOUBTFUL"})
    void deviationIsHeldToTheProfile(double share, Acceptance expected) {
        var deviation = new Deviation(share, DeliveryPolicy.STANDARD.general());
        assertThat(noted(DeliveryRules.STANDARD.judge(deviation))).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "at every limit,  3000000, 250, 2, 0.4,  0, 16, 5",
        "dense,          12000000, 500, 2, 0.4,  4, 16, 10",
        "noisy,           3000000, 250, 2, 0.41, 0, 32, 5",
        "sparse,          3000000, 200, 2, 0.4,  0, 16, 5",
        "nothing to measure,    3,   0, 0, 0,    0, 16, 0"
    })
    void settingsFollowTheScans(
            String name,
            long points,
            double size,
            double spacing,
            double noise,
            double finest,
            int neighbours,
            double voxel) {
        Processing settings = ProcessingRules.STANDARD.chooseSettings(new ScanSet(points, size, spacing, noise));
        assertThat(noted(settings.thinning()).finestSpacing()).isEqualTo(finest);
        assertThat(noted(settings.smoothing()).neighbours()).isEqualTo(neighbours);
        assertThat(noted(settings.matching()).voxel()).isEqualTo(voxel);
    }

    @ParameterizedTest
    @CsvSource({"0.4, WHOLE", "0.41, PARTIAL"})
    void onlyAnObjectSeenFromAllRoundIsClosed(double imbalance, Extent expected) {
        assertThat(noted(SurfaceRules.STANDARD.chooseExtent(new Coverage(3, imbalance))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.25, ACCEPTED", "0.26, DOUBTFUL"})
    void muchFillingGoesToAPerson(double share, Acceptance expected) {
        assertThat(noted(SurfaceRules.STANDARD.judge(new Filling(share)))).isEqualTo(expected);
    }

    @Test
    void reasonsReadTheSameInEveryLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(SurfaceRules.STANDARD.judge(new Filling(0.0347)).reason())
                    .startsWith("3.5% of the surface");
            assertThat(DeliveryRules.STANDARD.chooseProfile(Purpose.WEB).outcome())
                    .contains("50,000 triangles");
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.9, SAME_SHAPE", "0.899, SIMILAR", "0.58, SIMILAR", "0.579, NOTHING_ALIKE"})
    void theBestMatchSaysHowAlikeTheLibraryIs(double score, Resemblance expected) {
        List<Neighbour> tied =
                List.of(new Neighbour("b", "", score), new Neighbour("a", "", score), new Neighbour("c", "", 0.1));
        assertThat(noted(SearchRules.STANDARD.read("form-and-views", tied).resemblance()))
                .isEqualTo(expected);
        assertThat(noted(SearchRules.STANDARD.read("form-and-views", List.of()).resemblance()))
                .isEqualTo(Resemblance.NOTHING_ALIKE);
    }

    @Test
    void neighboursThatAgreeOutvoteOneThatIsBarelyCloser() {
        Suggestion suggestion = suggested(
                new Neighbour("a", "jug", 0.71), new Neighbour("b", "hydria", 0.7), new Neighbour("c", "hydria", 0.7));
        assertThat(suggestion.type()).isEqualTo("hydria");
        assertThat(suggestion.confidence()).isBetween(0.5, 0.67);
    }

    @Test
    void noTypeIsSuggestedByModelsThatAreUnlikeOrOutvotedByOneWithoutAType() {
        assertThat(suggested(new Neighbour("a", "jug", 0.58)).confidence()).isEqualTo(0.5);
        assertThat(suggested(new Neighbour("a", "jug", 0.579))).isEqualTo(Suggestion.NONE);
        assertThat(suggested(new Neighbour("a", "jug", 0.6), new Neighbour("b", "", 0.9)))
                .isEqualTo(Suggestion.NONE);
    }

    @Test
    void theScoresOfAnotherMethodClaimNothing() {
        SearchRules.Reading reading = SearchRules.STANDARD.read("outlines", List.of(new Neighbour("a", "jug", 0.99)));
        assertThat(noted(reading.resemblance())).isEqualTo(Resemblance.UNJUDGED);
        assertThat(noted(reading.suggestion())).isEqualTo(Suggestion.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "PICTURE,    false, DRAWING,       outlines",
        "LINES,      false, WIREFRAME,     curves",
        "WHOLE_MESH, true,  MODEL,         form-and-views",
        "SURFACE,    false, SCAN,          form-and-views",
        "SURFACE,    true,  COLOURED_SCAN, form-and-views"
    })
    void whatAFileHoldsPicksTheMethod(Contents.Stuff stuff, boolean coloured, QueryKind kind, String method) {
        assertThat(noted(RouteRules.STANDARD.route(new Contents(stuff, coloured))))
                .isEqualTo(new Route(kind, method));
        assertThat(noted(RouteRules.STANDARD.route(kind))).isEqualTo(new Route(kind, method));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "plainly a sherd,        0.74, 0.025, 5,   0.69, true",
        "a whole object fits it, 0.74, 0.025, 5,   0.7,  false",
        "too deep,               0.61, 0.3,   4,   0.1,  false",
        "nothing fits it,        0.62, 0.045, 7,   0.55, true",
        "something nearly does,  0.62, 0.045, 7,   0.56, false",
        "a plate,                0.95, 0.024, 3.5, 0.1,  false",
        "several patches,        0.9,  0.3,   7.1, 0.1,  false"
    })
    void aSherdIsToldByItsLooks(String name, double flat, double lopsided, double ragged, double fit, boolean sherd) {
        assertThat(RouteRules.STANDARD
                        .reconsider(new Looks(flat, lopsided, ragged, fit))
                        .map(ruling -> noted(ruling).kind()))
                .isEqualTo(sherd ? Optional.of(QueryKind.SHERD) : Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({"0.79, true", "0.8, false"})
    void aSurfaceThatFitsNothingCloselyMayStillBeASherd(double fit, boolean doubted) {
        assertThat(RouteRules.STANDARD.doubt(new Looks(0.7, 0.01, 4, fit)).map(RulesTest::noted))
                .isEqualTo(doubted ? Optional.of(QueryKind.SHERD) : Optional.empty());
    }

    private static Suggestion suggested(Neighbour... neighbours) {
        return noted(
                SearchRules.STANDARD.read("form-and-views", List.of(neighbours)).suggestion());
    }

    private static <T> T noted(Ruling<T> ruling) {
        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.reason()).endsWith(".");
        return ruling.value();
    }
}
