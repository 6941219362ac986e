package vantage.app.plan.output;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import vantage.app.catalogue.Person;
import vantage.app.catalogue.Rates;
import vantage.app.plan.Comparison;
import vantage.app.plan.Days;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.plan.Totals;
import vantage.app.report.Wording;
import vantage.app.schedule.Finish;

/** The sentences that sum a plan up. */
public record Summary(Plan plan) {
    /** How many objects are in each state that has any. */
    public Map<State, Long> counts() {
        return plan.objects().stream()
                .collect(Collectors.groupingBy(PlannedObject::state, TreeMap::new, Collectors.counting()));
    }

    public String headline() {
        Totals totals = plan.totals();
        Finish finish = totals.finish();
        String all = Wording.count(plan.objects().size(), "object");
        if (finish == null) {
            return counts().keySet().equals(Set.of(State.FINISHED))
                    ? "All the work is finished."
                    : "No work can be booked yet for the " + all + " of the inventory.";
        }
        String some = totals.objects() == plan.objects().size() ? all : Wording.number(totals.objects()) + " of " + all;
        LocalDate start = plan.limits().start();
        String from = start.equals(finish.likely()) ? "on " : "between " + Days.of(start) + " and ";
        return some + " can be digitised " + from + Days.of(finish.likely()) + ", for about "
                + plan.money().of(totals.cost().likely()) + ".";
    }

    /** Where the high estimates would break a limit that the likely ones keep. */
    public List<String> risks() {
        List<String> risks = new ArrayList<>();
        Double budget = plan.limits().budget();
        double high = plan.totals().cost().high();
        if (budget != null && high > budget) {
            risks.add("At the high estimate the cost is " + plan.money().of(high - budget) + " over the budget of "
                    + plan.money().of(budget) + ".");
        }
        LocalDate deadline = plan.limits().deadline();
        Finish finish = plan.totals().finish();
        if (deadline != null && finish != null && finish.late().isAfter(deadline)) {
            risks.add("At the high estimate the work ends " + Days.between(deadline, finish.late())
                    + " after the deadline of " + Days.of(deadline) + ".");
        }
        return risks;
    }

    public List<String> suggestions() {
        List<String> suggestions = new ArrayList<>();
        Comparison sooner = plan.sooner();
        if (sooner != null) {
            suggestions.add("People wait for the best devices while others stand idle. " + sentence(sooner));
        }
        Comparison purchase = plan.purchase();
        if (purchase != null) {
            suggestions.add("One purchase would help most. " + sentence(purchase));
        } else if (plan.totals().objects() > 0 && !wholeCatalogue()) {
            suggestions.add("No purchase was found that would do more objects, or save much time or money.");
        }
        return suggestions;
    }

    /** How a what-if differs from the plan, such as "12 more objects, 3 weeks later, EUR 900 more". */
    public String difference(Comparison comparison) {
        Totals now = plan.totals();
        Totals then = comparison.totals();
        StringJoiner parts = new StringJoiner(", ").setEmptyValue("no change");
        int more = then.objects() - now.objects();
        if (more != 0) {
            parts.add(Wording.count(Math.abs(more), more > 0 ? "more object" : "fewer object"));
        }
        Finish before = now.finish();
        Finish after = then.finish();
        if (before != null && after != null && !before.likely().equals(after.likely())) {
            parts.add(Days.between(before.likely(), after.likely())
                    + (after.likely().isAfter(before.likely()) ? " later" : " sooner"));
        }
        double dearer = then.cost().likely() - now.cost().likely();
        if (Math.abs(dearer) >= 1) {
            parts.add(plan.money().of(Math.abs(dearer)) + (dearer > 0 ? " more" : " less"));
        }
        return parts.toString();
    }

    public List<String> assumptions() {
        List<String> assumptions = new ArrayList<>(plan.remarks());
        if (wholeCatalogue()) {
            assumptions.add("No equipment is listed, so one of each of the "
                    + plan.institution().owned().size() + " devices in the catalogue is assumed.");
        }
        List<Person> people = plan.institution().people();
        if (people.size() == 1 && people.get(0).skills().contains(Person.ALL)) {
            assumptions.add("One technician who can run everything does all the work, on " + weekdays(people.get(0))
                    + ", for " + Wording.number(people.get(0).hoursPerDay()) + " hours a day.");
        }
        Double budget = plan.limits().budget();
        if (budget != null) {
            assumptions.add("The budget for the work that is still to do is "
                    + plan.money().of(budget) + ".");
        }
        LocalDate deadline = plan.limits().deadline();
        if (deadline != null) {
            assumptions.add("The deadline is " + Days.of(deadline) + ".");
        }
        Rates rates = plan.institution().rates();
        assumptions.add("An hour of labour costs " + rates.currency() + " " + Wording.number(rates.labour()) + ", or "
                + Wording.number(rates.specialist())
                + " with a device that needs an expert. Devices are charged by the hour of"
                + " use. Purchases, travel and storage are not included.");
        assumptions.add(
                "Figures are estimates for the planned objects alone. A range runs from every object taking its low"
                        + " estimate to every object taking its high one; dates, budget and deadline use the likely one.");
        return assumptions;
    }

    private String sentence(Comparison comparison) {
        return (comparison.change() + ": " + difference(comparison) + ". " + comparison.remark()).strip();
    }

    boolean wholeCatalogue() {
        return plan.institution().owned().equals(plan.institution().catalogue());
    }

    private static String weekdays(Person person) {
        List<DayOfWeek> days = person.days().stream().sorted().toList();
        return days.size() == 5 && days.get(4) == DayOfWeek.FRIDAY
                ? "weekdays"
                : days.stream()
                        .map(day -> day.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
                        .collect(Collectors.joining(", "));
    }
}
