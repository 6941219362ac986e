package vantage.app.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.BadInputException;
import vantage.app.catalogue.Equipment;
import vantage.app.catalogue.Institution;
import vantage.app.inventory.Item;
import vantage.rules.technique.AddedRules;
import vantage.rules.technique.Advice;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.Mark;
import vantage.rules.technique.Option;
import vantage.rules.technique.Range;
import vantage.rules.technique.Status;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.equipment.Handling;
import vantage.rules.technique.equipment.SetUp;

/** What holds for any object. Each seed is also the number of devices that the institution owns, at most. */
class AdvicePropertiesTest {
    private static final Institution ALL = Institution.unspecified();

    @ParameterizedTest
    @ValueSource(ints = {3, 12, 99})
    void noAdviceRemedyOrOverrideBreaksAVeto(int seed) {
        int refused = 0;
        try (Adviser adviser = adviser(owning(seed, seed))) {
            for (Item item : Draft.varied(150, seed)) {
                Advice advice = adviser.advise(item);
                assertThat(Stream.concat(
                                advice.options().stream().map(Option::setUp), Stream.ofNullable(advice.remedy())))
                        .noneMatch(setUp -> forbidden(item, setUp));
                for (SetUp setUp : adviser.setUps()) {
                    if (forbidden(item, setUp)) {
                        assertThatThrownBy(() -> adviser.override(item, setUp.id()))
                                .isInstanceOf(BadInputException.class);
                        refused++;
                    }
                }
            }
        }
        assertThat(refused).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 99})
    void theOrderOfRowsAndOfDevicesChangesNothing(int seed) {
        List<Item> items = Draft.varied(200, seed);
        Map<String, Advice> first = new HashMap<>();
        try (Adviser adviser = adviser(owning(seed, 1))) {
            items.forEach(item -> first.put(item.id(), adviser.advise(item)));
        }
        Collections.shuffle(items, new Random(seed));
        try (Adviser adviser = adviser(owning(seed, 2))) {
            assertThat(items)
                    .allSatisfy(item -> assertThat(adviser.advise(item)).isEqualTo(first.get(item.id())));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 99})
    void everyOptionIsExplainedAndHasASaneEffort(int seed) {
        try (Adviser adviser = adviser(owning(seed, seed))) {
            List<Advice> all =
                    Draft.varied(300, seed).stream().map(adviser::advise).toList();
            assertThat(all).extracting(Advice::status).contains(Status.values());
            for (Advice advice : all) {
                assertThat(advice.options().isEmpty()).isEqualTo(advice.status() != Status.PLANNED);
                assertThat(advice.options().size() + advice.exclusions().size() == 0)
                        .isEqualTo(advice.status() == Status.NEEDS_SURVEY);
                assertThat(advice.reason().text()).endsWith(".");
                advice.options().forEach(AdvicePropertiesTest::isSound);
            }
        }
    }

    private static void isSound(Option option) {
        assertThat(option.marks()).extracting(Mark::criterion).containsExactly(Criterion.values());
        assertThat(option.score()).isBetween(0.0, 1.0);
        for (Range range : List.of(option.effort().labour(), option.effort().cost())) {
            assertThat(range.low()).isPositive();
            assertThat(range.likely()).isStrictlyBetween(range.low(), range.high());
        }
        assertThat(option.effort().diskBytes()).isPositive();
    }

    /** Looks at each device itself, as the rules do not. */
    private static boolean forbidden(Item item, SetUp setUp) {
        Set<Restriction> none = item.care().restrictions();
        return !item.care().unreadRestrictions().isEmpty()
                || setUp.devices().stream()
                        .anyMatch(device -> (none.contains(Restriction.NO_LASER) && device.laser())
                                || (none.contains(Restriction.NO_TARGETS) && device.targets())
                                || (none.contains(Restriction.NO_TURNING_OVER) && device.handling() == Handling.TURNED)
                                || (none.contains(Restriction.NO_HANDLING) && device.handling() != Handling.NONE));
    }

    private static Institution owning(int count, long order) {
        List<Equipment> all = new ArrayList<>(ALL.catalogue());
        Collections.shuffle(all, new Random(count));
        List<Equipment> owned = all.subList(0, Math.min(count, all.size()));
        Collections.shuffle(owned, new Random(order));
        return new Institution(owned, List.of(), ALL.catalogue(), ALL.people(), ALL.rates(), ALL.weights());
    }

    private static Adviser adviser(Institution institution) {
        return new Adviser(institution, Calibration.NONE, AddedRules.NONE);
    }
}
