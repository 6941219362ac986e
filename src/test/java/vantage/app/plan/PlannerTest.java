package vantage.app.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.app.BadInputException;
import vantage.app.inventory.Problem;
import vantage.app.schedule.Booking;
import vantage.app.schedule.Finish;
import vantage.rules.technique.Option;
import vantage.rules.technique.Range;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Surface;

class PlannerTest {
    private static final String SIX_PEOPLE = "people:\n"
            + Stream.of("A", "B", "C", "D", "E", "F")
                    .map(name -> "  - {name: " + name + ", skills: all}\n")
                    .collect(Collectors.joining());

    @Test
    void totalsAreThoseOfThePlannedObjectsAlone() {
        Plan plan = new Campaign()
                .jars(3)
                .with(Campaign.item("unmeasured", 0, 1), Campaign.item("glass", "Flask", Surface.TRANSPARENT, 300, 1))
                .finished("jar 0")
                .plan();

        assertThat(plan.objects())
                .extracting(PlannedObject::state)
                .containsExactly(State.UNSCANNABLE, State.FINISHED, State.PLANNED, State.PLANNED, State.NEEDS_SURVEY);
        Range cost = optionOf(plan, "jar 1")
                .effort()
                .cost()
                .plus(optionOf(plan, "jar 2").effort().cost());
        assertThat(plan.totals().cost()).isEqualTo(cost);
        assertThat(plan.needsAttention()).isTrue();
        assertThat(new Campaign().jars(3).finished("jar 0").plan().needsAttention())
                .isFalse();
    }

    @Test
    void theLeastUrgentAreDeferredWhenMoneyRunsOut() {
        double cost = new Campaign().jars(30).plan().totals().cost().likely();
        Plan plan = new Campaign().jars(30).limited(0.8 * cost, null).plan();

        assertThat(plan.totals().cost().likely()).isBetween(0.75 * cost, 0.8 * cost);
        assertThat(plan.objectsThatAre(State.DEFERRED))
                .extracting(each -> each.item().wishes().priority())
                .containsOnly(3);
    }

    @Test
    void anOverrideIsFollowedUnlessItBreaksAVeto() {
        Plan plan = new Campaign()
                .at("owns: [artec-eva, minolta-vi-910]")
                .with(Campaign.item("free", 400, 1), Campaign.item("vetoed", 400, 1, Restriction.NO_LASER))
                .overriding("free", "minolta-vi-910")
                .overriding("vetoed", "minolta-vi-910")
                .plan();

        assertThat(optionOf(plan, "free").setUp().id()).isEqualTo("minolta-vi-910");
        assertThat(optionOf(plan, "vetoed").setUp().id()).isEqualTo("artec-eva");
        assertThat(plan.find("vetoed").orElseThrow().override()).isNull();
        assertThat(plan.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("the curator", "vetoed", "not followed");
    }

    @Test
    void aWhatIfComesOutAsThePlanWouldAfterThatChange() {
        LocalDate friday = Campaign.MONDAY.plusDays(4);
        Plan plan = new Campaign()
                .jars(40)
                .plan(
                        new WhatIf.Budget(900),
                        new WhatIf.Deadline(friday),
                        new WhatIf.LosePerson("technician"),
                        new WhatIf.LoseDevice("camera-handheld"));

        String photographer = "  - {name: Photographer, skills: photogrammetry}\n";
        assertThat(plan.whatIfs())
                .extracting(Comparison::totals)
                .doesNotContain(plan.totals())
                .containsExactly(
                        new Campaign().jars(40).limited(900.0, null).plan().totals(),
                        new Campaign().jars(40).limited(null, friday).plan().totals(),
                        new Campaign()
                                .jars(40)
                                .at("owns: [artec-eva, camera-handheld]\npeople:\n" + photographer)
                                .plan()
                                .totals(),
                        new Campaign()
                                .jars(40)
                                .at("owns: [artec-eva]\npeople:\n  - {name: Technician, skills: all}\n" + photographer)
                                .plan()
                                .totals());
    }

    @Test
    void losingTheOnlyPersonOrDeviceLeavesNothingPlanned() {
        Plan plan = new Campaign()
                .jars(2)
                .at("owns: [artec-eva]")
                .plan(new WhatIf.LosePerson("Technician"), new WhatIf.LoseDevice("artec-eva"));

        assertThat(plan.whatIfs()).extracting(each -> each.totals().objects()).containsExactly(0, 0);
    }

    @Test
    void aDeviceThatRescuesObjectsCanBeRentedAndIsTheBestPurchase() {
        Plan plan = new Campaign().jars(3).with(Campaign.item("bead", 15, 1)).plan(new WhatIf.Rent("camera-macro"));

        assertThat(plan.totals().objects()).isEqualTo(3);
        assertThat(plan.whatIfs().get(0).totals().objects()).isEqualTo(4);
        assertThat(plan.whatIfs().get(0).remark()).contains("for a rent of EUR 50.");
        assertThat(Objects.requireNonNull(plan.purchase()).totals().objects()).isEqualTo(4);
    }

    @Test
    void anIdleDeviceIsPointedOutWithADeadlineThatItMeets() {
        String file = "owns: [artec-eva, {device: Spare, like: artec-eva, per hour: 9}]\n" + SIX_PEOPLE;
        Plan plan = new Campaign().jars(300).at(file).plan();
        Finish sooner = Objects.requireNonNull(
                Objects.requireNonNull(plan.sooner()).totals().finish());

        assertThat(plan.schedule().bookings()).noneMatch(Booking::standsIn);
        assertThat(sooner.likely())
                .isBefore(Objects.requireNonNull(plan.schedule().finish()).minusWeeks(1));
        assertThat(new Campaign()
                        .jars(300)
                        .at(file)
                        .limited(null, sooner.likely())
                        .plan()
                        .totals()
                        .objects())
                .isEqualTo(300);
    }

    @Test
    void withNoFileNothingIsLeftToBuyOrToShareOut() {
        Plan plan = new Campaign().jars(40).at("").plan();

        assertThat(plan.purchase()).isNull();
        assertThat(plan.sooner()).isNull();
    }

    @Test
    void aWhatIfThatNamesNobodyIsRefusedWithAHint() {
        assertThatThrownBy(() -> new Campaign().plan(new WhatIf.LosePerson("Fotographer")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Did you mean Photographer?");
        assertThatThrownBy(() -> new Campaign().plan(new WhatIf.Rent("artec-leo")))
                .hasMessageContaining("could rent");
    }

    private static Option optionOf(Plan plan, String id) {
        return Objects.requireNonNull(plan.find(id).orElseThrow().option());
    }
}
