package vantage.app.cli.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.inventory.Inventory;
import vantage.app.plan.Plan;
import vantage.app.plan.output.ObjectAccount;
import vantage.app.plan.output.PlanText;

/** A command that ends by showing a campaign's plan. */
abstract class PlanningCommand extends ManagingCommand {
    @Mixin
    protected TermOptions terms = new TermOptions();

    @Option(names = "--out", paramLabel = "OUT", description = "A folder for the plan as a web page and a workbook.")
    private @Nullable Path out;

    @Option(
            names = "--explain",
            paramLabel = "ID",
            description = "Show one object instead: the nine criteria, and why each option lost.")
    private List<String> explained = List.of();

    @Option(names = "--all", description = "List every object and every problem, however many.")
    private boolean all;

    PlanningCommand(Console console) {
        super(console);
    }

    /** Returns the exit status. {@code inventory} is the one that is being imported, if any. */
    final int show(Supplier<Briefing> planning, @Nullable Inventory inventory) throws IOException {
        Briefing briefing;
        try (PlanFiles files = out == null ? null : new PlanFiles(out)) {
            briefing = planning.get();
            if (files != null) {
                files.write(briefing.plan());
            }
        }
        Plan plan = briefing.plan();
        List<String> words = new ArrayList<>();
        explained.forEach(id -> words.addAll(ObjectAccount.of(plan, id)));
        if (explained.isEmpty() && inventory != null) {
            words.addAll(CampaignText.reading(inventory, briefing.changes()));
        }
        if (explained.isEmpty() && !json) {
            words.addAll(all ? PlanText.inFull(plan) : PlanText.summary(plan));
        }
        answer(briefing, words);
        if (out != null) {
            tell("\nOpen " + out.resolve(PlanFiles.PAGE) + " in a browser. Beside it is " + PlanFiles.WORKBOOK + ".");
        }
        return plan.needsAttention() ? ExitStatus.LOOK : ExitStatus.DONE;
    }
}
