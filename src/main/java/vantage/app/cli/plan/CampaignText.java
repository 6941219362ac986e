package vantage.app.cli.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import vantage.app.campaign.approval.Made;
import vantage.app.campaign.approval.Overview;
import vantage.app.campaign.objects.Changes;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.inventory.Column;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Meaning;
import vantage.app.plan.output.Phrases;
import vantage.app.report.Wording;

/** What the terminal is told of a campaign, before and after its plan. */
final class CampaignText {
    static final String READING_OPTIONS = "--column \"HEADING=MEANING\", --units, --sheet and --letters";

    private static final int EXAMPLES = 5;
    private static final int HEADING_WIDTH = 24;

    private CampaignText() {}

    /** How the columns were read, and what the import did. */
    static List<String> reading(Inventory inventory, Changes changes) {
        List<String> lines = new ArrayList<>();
        lines.add("How the columns" + (inventory.sheet() == null ? "" : " of the sheet " + inventory.sheet())
                + " were read (to correct that: " + READING_OPTIONS + ")");
        List<String> unused = new ArrayList<>();
        for (Column column : inventory.columns()) {
            String heading = Phrases.cut(StringUtils.normalizeSpace(column.heading()), HEADING_WIDTH);
            String meaning = column.meaning().spelling() + (column.unit() == null ? "" : " in " + column.unit());
            if (column.meaning() != Meaning.IGNORED) {
                lines.add("  %-3s %s  %-18s %s"
                        .formatted(
                                column.letter(),
                                StringUtils.rightPad(heading, HEADING_WIDTH),
                                meaning,
                                column.reason()));
            } else if (!heading.isEmpty()) {
                unused.add(heading);
            }
        }
        if (!unused.isEmpty()) {
            lines.add("  Not used: " + WordUtils.wrap(String.join(", ", unused), 88, "\n            ", false));
        }
        lines.add("\nThe import");
        int before = lines.size();
        tell(lines, "Added", changes.added());
        tell(lines, "Changed", changes.changed());
        tell(lines, "No longer in the file", changes.missing());
        tell(lines, "Still restricted, until vantage campaign lift", changes.stillRestricted());
        lines.add(lines.size() == before ? "  No object has changed.\n" : "");
        return lines;
    }

    static List<String> standing(Briefing briefing) {
        Overview overview = briefing.overview();
        List<String> lines = new ArrayList<>(List.of("", of(overview)));
        tell(lines, "Made", overview.made().stream().map(Made::objectId).toList());
        tell(
                lines,
                "No labour is logged for",
                overview.made().stream()
                        .filter(made -> made.hours() == null)
                        .map(Made::objectId)
                        .toList());
        tell(
                lines,
                "Planned with these files as last given",
                Stream.of(briefing.terms().institution(), briefing.terms().rules())
                        .flatMap(each -> each.keySet().stream())
                        .toList());
        if (briefing.toApprove() + briefing.toWithdraw() > 0) {
            lines.add("  Approval would start or change " + Wording.count(briefing.toApprove(), "object")
                    + (briefing.toWithdraw() == 0
                            ? "."
                            : ", and withdraw " + Wording.number(briefing.toWithdraw()) + "."));
        }
        if (briefing.toApprove() + overview.approved() > 0) {
            lines.add("  " + nextStep(overview));
        }
        return lines;
    }

    static String of(Overview campaign) {
        String phase = switch (campaign.phase()) {
            case IMPORTING, CHOOSING -> "was stopped while it was being planned";
            case AWAITING_APPROVAL -> "waits for approval";
            case STARTING_OBJECTS -> "was stopped while it was being approved";
            case DIGITISING -> "is under way";
            case COMPLETE -> "is complete";
        };
        String counts = " Finished: " + Wording.number(campaign.made().size()) + " of "
                + Wording.number(campaign.approved()) + " approved."
                + (campaign.held() == 0 ? "" : " On hold: " + Wording.number(campaign.held()) + ".");
        return "The campaign " + campaign.name() + " " + phase + "." + (campaign.approved() == 0 ? "" : counts);
    }

    static String nextStep(Overview campaign) {
        String name = "\"" + campaign.name() + "\"";
        return switch (campaign.phase()) {
            case DIGITISING ->
                "As each object is scanned: vantage digitise FOLDER --out OUT --campaign " + name + " --id ID";
            case COMPLETE -> "To add objects, plan an inventory that lists them with --campaign " + name + ".";
            default -> "To approve it: vantage campaign approve " + name + " --by \"YOUR NAME\"";
        };
    }

    private static void tell(List<String> lines, String what, List<String> names) {
        if (!names.isEmpty()) {
            lines.add("  " + what + ": " + names.stream().limit(EXAMPLES).collect(Collectors.joining(", "))
                    + (names.size() > EXAMPLES ? " and " + Wording.number(names.size() - EXAMPLES) + " more" : ""));
        }
    }
}
