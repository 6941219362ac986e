package vantage.app.catalogue;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vantage.rules.technique.equipment.Device;
import vantage.rules.technique.equipment.SetUp;

/**
 * Somebody who digitises.
 *
 * @param skills ids of devices, spellings of techniques, or {@link #ALL}
 * @param leave their own, and the days on which the institution is closed
 */
public record Person(String name, Set<String> skills, Set<DayOfWeek> days, double hoursPerDay, List<Dates> leave) {
    public static final String ALL = "all";

    public static final Set<DayOfWeek> USUAL_DAYS = Set.copyOf(EnumSet.range(DayOfWeek.MONDAY, DayOfWeek.FRIDAY));
    public static final double USUAL_HOURS = 7;

    public Person {
        skills = Set.copyOf(skills);
        days = Set.copyOf(days);
        leave = List.copyOf(leave);
    }

    public boolean canRun(Device device) {
        return skills.contains(ALL)
                || skills.contains(device.id())
                || skills.contains(device.technique().spelling());
    }

    /** One person sees an object through, so a pair of devices needs both skills. */
    public boolean canRun(SetUp setUp) {
        return setUp.devices().stream().allMatch(this::canRun);
    }

    public boolean worksOn(LocalDate day) {
        return days.contains(day.getDayOfWeek()) && leave.stream().noneMatch(dates -> dates.contains(day));
    }

    Person trainedOn(Device device) {
        Set<String> more = new HashSet<>(skills);
        more.add(device.id());
        return new Person(name, more, days, hoursPerDay, leave);
    }
}
