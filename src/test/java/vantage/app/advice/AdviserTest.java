package vantage.app.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static vantage.app.advice.Draft.item;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import vantage.app.catalogue.Institution;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.inventory.Item;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.AddedRules;
import vantage.rules.technique.Advice;
import vantage.rules.technique.Effort;
import vantage.rules.technique.Option;
import vantage.rules.technique.Status;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Surface;
import vantage.rules.technique.equipment.Pairing;
import vantage.rules.technique.equipment.Technique;

class AdviserTest {
    private static final Consumer<Draft> FACADE = d -> d.sides = List.of(14_000.0, 9000.0, 4000.0);

    @Test
    void aMonumentWithFineCarvingGetsALongRangeScannerWithCloseUps() {
        Advice advice = advise("", FACADE.andThen(d -> d.detail = 1.0));
        assertThat(advice.chosen().setUp().pairing()).isEqualTo(Pairing.CLOSE_UPS);
        assertThat(advice.reason().text()).contains("only in the parts chosen");
    }

    @Test
    void aCheapCompromiseRanksAfterADearOptionThatDoesTheWholeJob() {
        Advice advice = advise(
                "owns: cyberware-gantry, faro-focus3d, artec-space-spider\nweights: {unstated: {skill: 5}}", d -> {
                    d.sides = List.of(5000.0);
                    d.detail = 0.6;
                });
        assertThat(advice.options()).extracting(Option::fallsShort).containsExactly(false, true);
        assertThat(advice.options().get(1).score())
                .isGreaterThan(advice.chosen().score());
    }

    @Test
    void aScannerWithoutColourIsPairedWithPhotographs() {
        Advice advice = advise("owns: freescan-x7, camera-handheld", d -> {
            d.mainly = Set.of(Surface.GLOSSY);
            d.colour = true;
        });
        assertThat(advice.chosen().setUp().id()).isEqualTo("freescan-x7+camera-handheld");
    }

    @Test
    void bulkSherdsGetADepthCameraWithPrediction() {
        Advice advice = advise("", d -> {
            d.sides = List.of(90.0, 50.0, 12.0);
            d.purpose = Purpose.REASSEMBLY;
            d.detail = 2.0;
        });
        assertThat(advice.chosen().setUp().pairing()).isEqualTo(Pairing.PREDICTION);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    owns: artec-eva                                                       | which you do not have
                    '{owns: artec-eva, could rent: {device: riegl-vz-400, per day: 500}}' | RIEGL VZ-400, which you can rent
                    """)
    void whatTheOwnedDevicesCannotDoNamesOneThatCould(String file, String remedy) {
        Advice advice = advise(file, FACADE);
        assertThat(advice.status()).isEqualTo(Status.UNSCANNABLE);
        assertThat(advice.reason().text()).contains("up to 4 m, and this one is 14 m", remedy);
        assertThat(advice.remedy()).isNotNull();
    }

    @Test
    void theRemedyIsTheCheapestThatDoesTheWholeJobAndNotTheBest() {
        Consumer<Draft> coin = d -> {
            d.title = "Coin";
            d.sides = List.of(25.0, 25.0);
        };
        String rentals = "could rent: [{device: factum-selene, per day: %d}, {device: camera-macro, per day: 50}]";

        assertThat(advise("{owns: artec-eva, " + rentals.formatted(900) + "}", coin)
                        .remedy()
                        .id())
                .isEqualTo("camera-macro");
        assertThat(advise("{owns: artec-eva, " + rentals.formatted(10) + "}", coin)
                        .remedy()
                        .id())
                .isEqualTo("factum-selene");
    }

    @Test
    void theObstacleIsWhatStoppedTheNearestDevice() {
        Advice advice = advise(
                "owns: artec-micro, faro-focus3d", FACADE.andThen(d -> d.restrictions = Set.of(Restriction.NO_LASER)));
        assertThat(advice.reason().text()).contains("FARO Focus3D. The conservator allows no laser");
    }

    @Test
    void onlyWhatSomebodyCanRunIsAdvised() {
        Advice advice = advise("people: {name: A, skills: laser-triangulation}", d -> {});
        assertThat(advice.options())
                .isNotEmpty()
                .allMatch(each -> each.setUp().technique() == Technique.LASER_TRIANGULATION);
    }

    @Test
    void weightsChangeTheChoice() {
        String owns = "owns: phone-turntable, camera-turntable\n";
        assertThat(advise(owns, d -> {}).chosen().setUp().id()).isEqualTo("camera-turntable");
        assertThat(advise(owns + "weights: {unstated: {skill: 100}}", d -> {})
                        .chosen()
                        .setUp()
                        .id())
                .isEqualTo("phone-turntable");
    }

    @Test
    void aManagerMayChooseAnyOptionButNotPastAHardLimit() {
        try (Adviser adviser = adviser("owns: einscan-sp, artec-eva", Calibration.NONE)) {
            Item jar = item(d -> d.sides = List.of(260.0));
            assertThatThrownBy(() -> adviser.override(jar, "einscan-sp")).hasMessageContaining("up to 20 cm");
            assertThat(adviser.override(jar, "artec-eva"))
                    .isEqualTo(adviser.advise(jar).chosen());
            assertThatThrownBy(() -> adviser.override(jar, "artec-eve"))
                    .hasMessageContaining("Did you mean artec-eva?");
        }
    }

    @ParameterizedTest
    @CsvSource({"MATT, PLANNED", "DARK, PLANNED", "GLOSSY, UNSCANNABLE", "TRANSPARENT, UNSCANNABLE"})
    void aFinishCorrectsOnlyWhatItContradicts(Surface finish, Status expected) {
        Advice advice = advise("", d -> {
            d.mainly = Set.of(Surface.TRANSPARENT, Surface.GLOSSY);
            d.finish = Set.of(finish);
        });
        assertThat(advice.status()).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(Surface.class)
    void everyOpticalClassReachesTheRules(Surface optical) {
        assertThat(Subjects.of(item(d -> d.mainly = Set.of(optical))).mainly()).hasToString("[" + optical + "]");
    }

    @ParameterizedTest
    @CsvSource({
        "Coin of Hadrian,   silver,               true",
        "Two gold coins,    gold,                 true",
        "Textile fragment,  silk,                 true",
        "Harbour at dusk,   Oil on canvas,        true",
        "Study,             Ink on laid paper,    true",
        "Coin cabinet,      oak,                  false",
        "Box with medal,    oak,                  false",
        "Mask,              paper and glue,       false"
    })
    void flatKindsAreKnownByTheirHeadNounOrTheirSupport(String title, String material, boolean flat) {
        Item item = item(d -> {
            d.title = title;
            d.material = material;
        });
        assertThat(FlatKinds.include(item)).isEqualTo(flat);
    }

    @Test
    void effortFollowsTheCatalogueTheRatesAndTheParts() {
        String file = """
                rates: {labour: 30}
                owns: {device: artec-eva, capture: 30 min, per square metre: 0 min, processing: 2 h, computing: 1 h, per hour: 10}
                """;
        Effort pair = advise(file, d -> d.parts = 2).chosen().effort();
        assertThat(pair.handling().likely()).isCloseTo(0.26, within(1e-9));
        assertThat(pair.capture().likely()).isCloseTo(1, within(1e-9));
        assertThat(pair.processing().likely()).isCloseTo(4, within(1e-9));
        assertThat(pair.unattendedHours() + pair.computingHours()).isCloseTo(2, within(1e-9));
        assertThat(pair.cost().likely()).isCloseTo(5.26 * 30 + 1.26 * 10, within(1e-9));
    }

    @Test
    void calibrationScalesTheRangesButNotWhatLogsAreComparedWith() {
        Effort before = advise("owns: artec-eva", d -> {}).chosen().effort();
        var slow = new Logged(Technique.STRUCTURED_LIGHT, 1, 4);
        try (Adviser adviser = adviser("owns: artec-eva", Calibration.from(List.of(slow, slow, slow, slow)))) {
            Effort after = adviser.advise(item(d -> {})).chosen().effort();
            assertThat(after.labour().likely()).isCloseTo(2 * before.labour().likely(), within(1e-9));
            assertThat(after.uncalibratedLabourHours()).isEqualTo(before.uncalibratedLabourHours());
        }
    }

    private static Advice advise(String file, Consumer<Draft> change) {
        try (Adviser adviser = adviser(file, Calibration.NONE)) {
            return adviser.advise(item(change));
        }
    }

    private static Adviser adviser(String file, Calibration calibration) {
        Institution institution = InstitutionFile.parse("institution.yaml", file);
        return new Adviser(institution, calibration, AddedRules.NONE);
    }
}
