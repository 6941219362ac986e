package vantage.app.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.app.catalogue.Equipment;
import vantage.app.catalogue.Person;
import vantage.rules.technique.Effort;
import vantage.rules.technique.equipment.Device;

class SchedulePropertiesTest {
    static Stream<Named<Workshop>> workshops() {
        return LongStream.range(0, 40).mapToObj(seed -> Named.of("seed " + seed, Workshop.random(seed, 120, 3)));
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void nobodyAndNothingIsBookedTwice(Workshop workshop) {
        Map<String, List<Span>> diaries = new HashMap<>();
        for (Booking booking : workshop.schedule().bookings()) {
            diaries.computeIfAbsent(booking.person().name(), unused -> new ArrayList<>())
                    .addAll(workOf(booking));
            List<Device> devices = booking.option().setUp().devices();
            for (int place = 0; place < devices.size(); place++) {
                String unit = devices.get(place).id() + " " + booking.units().get(place);
                diaries.computeIfAbsent(unit, unused -> new ArrayList<>()).add(booking.held());
            }
        }
        diaries.forEach((who, spans) -> assertInOrder(
                who, spans.stream().sorted(Comparator.comparingLong(Span::from)).toList()));
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void eachStageGetsItsHoursInOrderFromSomebodySkilledAndAtWork(Workshop workshop) {
        for (Booking booking : workshop.schedule().bookings()) {
            Effort effort = booking.option().effort();
            Person person = booking.person();
            assertThat(person.canRun(booking.option().setUp())).isTrue();
            assertInOrder(booking.job().id(), workOf(booking));
            assertThat(hoursAtWork(person, List.of(booking.handling())))
                    .isCloseTo(effort.handlingHours(), within(1e-3));
            assertThat(hoursAtWork(person, List.of(booking.capture()))).isCloseTo(effort.captureHours(), within(1e-3));
            assertThat(hoursAtWork(person, booking.processing())).isCloseTo(effort.processingHours(), within(1e-3));
            assertThat(booking.held().from()).isEqualTo(booking.handling().from());
            assertThat((booking.held().to() - booking.capture().to()) / 3600.0)
                    .isCloseTo(effort.unattendedHours(), within(1e-3));
            assertThat((booking.processing().get(0).from() - booking.held().to()) / 3600.0)
                    .isGreaterThan(effort.computingHours() - 1e-3);
        }
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void noObjectIsLeftOutOvernightIfOneDayWouldDo(Workshop workshop) {
        assertThat(workshop.schedule().bookings())
                .allMatch(each -> each.firstDay().equals(each.capture().lastDay())
                        || hoursAtWork(each.person(), List.of(each.handling(), each.capture()))
                                > each.person().hoursPerDay());
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void onlyDevicesThatExistAndWorkAreUsed(Workshop workshop) {
        for (Booking booking : workshop.schedule().bookings()) {
            for (Equipment kind : workshop.institution().owned()) {
                int place = booking.option().setUp().devices().indexOf(kind.device());
                if (place >= 0) {
                    assertThat(booking.units().get(place)).isLessThan(kind.count());
                    assertThat(daysOf(booking.held()))
                            .noneMatch(day -> kind.downtime().stream().anyMatch(dates -> dates.contains(day)));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void everyJobIsBookedWithinTheLimitsOrDeferredForCause(Workshop workshop) {
        Schedule schedule = workshop.schedule();
        Limits limits = workshop.limits();
        double budget = Objects.requireNonNullElse(limits.budget(), Double.MAX_VALUE);
        double cost = schedule.total(Effort::cost).likely();

        assertThat(Stream.concat(
                        schedule.bookings().stream().map(each -> each.job().id()),
                        schedule.deferrals().stream().map(each -> each.job().id())))
                .containsExactlyInAnyOrderElementsOf(
                        workshop.jobs().stream().map(Job::id).toList());
        assertThat(cost).isLessThanOrEqualTo(budget);
        assertThat(schedule.bookings())
                .noneMatch(each -> each.firstDay().isBefore(limits.start())
                        || each.lastDay().isAfter(limits.lastDay()));
        assertThat(schedule.deferrals()).allMatch(each -> switch (each.cause()) {
            case MONEY -> cost + each.job().cost() > budget;
            case TIME -> limits.deadline() != null;
            case SKILL -> !workshop.institution().canRun(each.job().option().setUp());
        });
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void aLowerPriorityChangesNothingForAHigher(Workshop workshop) {
        for (int priority : List.of(1, 2)) {
            Schedule alone = workshop.schedule(workshop.jobs().stream()
                    .filter(job -> job.priority() <= priority)
                    .toList());
            assertThat(workshop.schedule().bookings().stream()
                            .filter(each -> each.job().priority() <= priority)
                            .toList())
                    .isEqualTo(alone.bookings());
        }
    }

    @ParameterizedTest
    @MethodSource("workshops")
    void theOrderOfTheJobsChangesNothing(Workshop workshop) {
        List<Job> shuffled = new ArrayList<>(workshop.jobs());
        Collections.shuffle(shuffled, new Random(1));
        assertThat(workshop.schedule(shuffled)).isEqualTo(workshop.schedule());
    }

    @Test
    void theWorkshopsMeetEveryCase() {
        List<Schedule> schedules =
                workshops().map(each -> each.getPayload().schedule()).toList();
        assertThat(schedules.stream().flatMap(each -> each.deferrals().stream()).map(Deferral::cause))
                .contains(Deferral.Cause.values());
        assertThat(schedules.stream().flatMap(each -> each.bookings().stream()))
                .anyMatch(Booking::standsIn)
                .anyMatch(each -> each.units().equals(List.of(1, 1)))
                .anyMatch(each -> each.processing().size() > 1);
    }

    private static void assertInOrder(String whose, List<Span> spans) {
        for (int next = 1; next < spans.size(); next++) {
            assertThat(spans.get(next).from())
                    .as(whose)
                    .isGreaterThanOrEqualTo(spans.get(next - 1).to());
        }
    }

    private static List<Span> workOf(Booking booking) {
        return Stream.concat(Stream.of(booking.handling(), booking.capture()), booking.processing().stream())
                .toList();
    }

    private static List<LocalDate> daysOf(Span span) {
        return span.firstDay().datesUntil(span.lastDay().plusDays(1)).toList();
    }

    /** Counted day by day from the person's own calendar. */
    private static double hoursAtWork(Person person, List<Span> spans) {
        double seconds = 0;
        for (Span span : spans) {
            for (LocalDate day : daysOf(span)) {
                double morning = day.toEpochDay() * 86_400.0;
                double overlap =
                        Math.min(span.to(), morning + 3600 * person.hoursPerDay()) - Math.max(span.from(), morning);
                seconds += person.worksOn(day) ? Math.max(0, overlap) : 0;
            }
        }
        return seconds / 3600;
    }
}
