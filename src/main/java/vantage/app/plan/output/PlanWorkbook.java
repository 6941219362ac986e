package vantage.app.plan.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Item;
import vantage.app.inventory.Problem;
import vantage.app.plan.Comparison;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.plan.Totals;
import vantage.app.schedule.Booking;
import vantage.app.schedule.Finish;
import vantage.rules.technique.Effort;
import vantage.rules.technique.Option;
import vantage.rules.technique.Range;

/**
 * Writes a plan as an XLSX workbook, with sheets for the summary, the objects, the schedule and the problems. POI, which
 * reads inventories, is not used here: it takes a second to start, and streams its rows through temporary files.
 */
public final class PlanWorkbook {
    private PlanWorkbook() {}

    /** Leaves the stream open. */
    public static void write(Plan plan, OutputStream out) throws IOException {
        Workbook workbook = new Workbook(out, "Vantage", null);
        summary(plan, new Sheet(workbook, "Summary", 44, 14, 14, 14, 14, 60));
        objects(
                plan,
                new Sheet(workbook, "Objects", 16, 32, 15, 9, 18, 10, 24, 20, 34, 9, 10, 10, 10, 10, 10, 10, 10, 100));
        schedule(plan, new Sheet(workbook, "Schedule", 16, 32, 18, 34, 18, 14, 14, 16, 14, 16, 16, 17));
        problems(plan, new Sheet(workbook, "Problems", 8, 22, 120));
        workbook.finish();
    }

    private static void summary(Plan plan, Sheet sheet) throws IOException {
        Summary summary = new Summary(plan);
        sheet.heading("Plan for " + plan.name());
        sheet.add(summary.headline());
        for (Map.Entry<State, Long> count : summary.counts().entrySet()) {
            sheet.add(count.getKey().label(), count.getValue());
        }
        totals(plan, sheet);
        sheet.add();
        sheet.heading("By technique", "Objects", "Hours", cost(plan));
        for (Share share : Share.of(plan)) {
            Totals totals = share.totals();
            sheet.add(
                    Phrases.name(share.technique()),
                    totals.objects(),
                    totals.hours().likely(),
                    totals.cost().likely());
        }
        if (!plan.whatIfs().isEmpty()) {
            sheet.add();
            sheet.heading("What if", "Objects", "Hours", cost(plan), "Finish", "Against the plan");
        }
        for (Comparison whatIf : plan.whatIfs()) {
            Totals totals = whatIf.totals();
            Finish finish = totals.finish();
            sheet.add(
                    whatIf.change(),
                    totals.objects(),
                    totals.hours().likely(),
                    totals.cost().likely(),
                    finish == null ? null : finish.likely(),
                    summary.difference(whatIf) + ". " + whatIf.remark());
        }
        sheet.add();
        sheet.heading("Notes");
        for (String note : Stream.of(summary.risks(), summary.suggestions(), summary.assumptions())
                .flatMap(List::stream)
                .toList()) {
            sheet.add(note);
        }
        sheet.finish();
    }

    private static void totals(Plan plan, Sheet sheet) throws IOException {
        Totals totals = plan.totals();
        sheet.add();
        sheet.heading("Totals", "Low", "Likely", "High");
        range(sheet, "Hours", totals.hours());
        range(sheet, "Hours of handling", totals.handling());
        range(sheet, "Hours of capture", totals.capture());
        range(sheet, "Hours of processing", totals.processing());
        range(sheet, cost(plan), totals.cost());
        Finish finish = totals.finish();
        if (finish != null) {
            sheet.add("Finish", finish.early(), finish.likely(), finish.late());
        }
        sheet.add("Disk space, GB", null, totals.diskBytes() / 1e9);
    }

    private static void range(Sheet sheet, String name, Range range) throws IOException {
        sheet.add(name, range.low(), range.likely(), range.high());
    }

    private static void objects(Plan plan, Sheet sheet) throws IOException {
        sheet.tableOf(
                "Object",
                "Title",
                "Status",
                "Priority",
                "Location",
                "Size, mm",
                "Material",
                "Technique",
                "Set-up",
                "Score",
                "Hours",
                "Hours, low",
                "Hours, high",
                cost(plan),
                "Cost, low",
                "Cost, high",
                "Disk, GB",
                "Reason");
        for (PlannedObject object : plan.objects()) {
            Item item = object.item();
            Option option = object.option();
            List<@Nullable Object> cells = new ArrayList<>();
            Collections.addAll(
                    cells,
                    item.id(),
                    item.label().title(),
                    object.state().label(),
                    item.wishes().priority(),
                    item.care().location(),
                    item.dimensions().largestMm(),
                    item.materials().typed());
            cells.addAll(option == null ? Collections.nCopies(10, null) : figures(option));
            cells.add(Reasons.of(object, plan));
            sheet.add(cells.toArray());
        }
        sheet.finish();
    }

    private static List<Object> figures(Option option) {
        Range hours = option.effort().labour();
        Range cost = option.effort().cost();
        return List.of(
                Phrases.name(option.setUp().technique()),
                option.setUp().name(),
                Math.round(100 * option.score()),
                hours.likely(),
                hours.low(),
                hours.high(),
                cost.likely(),
                cost.low(),
                cost.high(),
                option.effort().diskBytes() / 1e9);
    }

    private static void schedule(Plan plan, Sheet sheet) throws IOException {
        Map<String, String> titles =
                plan.objects().stream().collect(Collectors.toMap(PlannedObject::id, PlannedObject::title));
        sheet.tableOf(
                "Object",
                "Title",
                "Location",
                "Set-up",
                "Person",
                "Capture from",
                "Capture to",
                "Processing from",
                "Done by",
                "Handling hours",
                "Capture hours",
                "Processing hours");
        for (Booking booking : plan.schedule().bookings()) {
            Effort effort = booking.option().effort();
            sheet.add(
                    booking.job().id(),
                    titles.get(booking.job().id()),
                    booking.job().location(),
                    booking.option().setUp().name(),
                    booking.person().name(),
                    booking.firstDay(),
                    booking.held().lastDay(),
                    booking.processing().get(0).firstDay(),
                    booking.lastDay(),
                    effort.handling().likely(),
                    effort.capture().likely(),
                    effort.processing().likely());
        }
        sheet.finish();
    }

    private static void problems(Plan plan, Sheet sheet) throws IOException {
        sheet.tableOf("Row", "Column", "Problem");
        for (Problem problem : plan.problems()) {
            sheet.add(problem.row(), problem.column(), problem.message());
        }
        sheet.finish();
    }

    private static String cost(Plan plan) {
        return "Cost, " + plan.money().currency();
    }
}
