package vantage.app.cli.plan;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vantage.app.campaign.Terms;
import vantage.app.campaign.approval.Overview;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.files.Json;
import vantage.app.plan.ManualChoice;
import vantage.app.plan.Typed;
import vantage.app.plan.WhatIf;
import vantage.app.plan.output.Reasons;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;

@Command(name = "campaign", description = "Shows, changes and approves the campaigns that plan has made.")
public final class CampaignCommand {
    private CampaignCommand() {}

    public static CommandLine withSubcommands(Console console) {
        return new CommandLine(new CampaignCommand())
                .addSubcommand(new ListCampaigns(console))
                .addSubcommand(new Show(console))
                .addSubcommand(new Overrule(console))
                .addSubcommand(new Approve(console))
                .addSubcommand(new Withdraw(console))
                .addSubcommand(new LiftCommand(console))
                .addSubcommand(new Log(console))
                .addSubcommand(new HousekeepingCommands.Rename(console))
                .addSubcommand(new HousekeepingCommands.Delete(console));
    }

    @Command(name = "list", description = "Lists the campaigns, and where each stands.")
    private static final class ListCampaigns extends ManagingCommand {
        ListCampaigns(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            List<Overview> all = DataFolder.isAt(data()) ? ask(Campaigns::list) : List.of();
            if (json) {
                CampaignJson.write(all, console.answers());
            } else {
                all.forEach(each -> console.answer(CampaignText.of(each)));
            }
            if (all.isEmpty()) {
                console.say("There are no campaigns in " + data() + ". Make one with vantage plan.");
            }
            return ExitStatus.DONE;
        }
    }

    @Command(
            name = "show",
            description =
                    "Shows the plan as things stand now. It can also change the budget, dates, equipment and rules.")
    private static final class Show extends PlanningCommand {
        @Mixin
        private CampaignName campaign = new CampaignName();

        Show(Console console) {
            super(console);
        }

        @Override
        protected int run() throws IOException {
            warmUpRules();
            UnaryOperator<Terms> amendment = terms.amendment();
            List<WhatIf> whatIfs = terms.whatIfs();
            return show(() -> askKept(campaigns -> campaigns.review(campaign.name(), amendment, whatIfs)), null);
        }
    }

    @Command(
            name = "override",
            description = "Chooses another set-up for an object. A veto or a hard limit cannot be overridden.")
    private static final class Overrule extends ManagingCommand {
        @Mixin
        private CampaignName campaign = new CampaignName();

        @Parameters(index = "1", paramLabel = "ID", description = "The object's accession number.")
        private String id = "";

        @Parameters(
                index = "2",
                paramLabel = "SET-UP",
                description = "As --explain names it; " + ManualChoice.ASIDE + " to leave the object out; or "
                        + Campaigns.AS_ADVISED + " to end an override.")
        private String setUp = "";

        @Option(
                names = "--by",
                required = true,
                paramLabel = "NAME",
                description = "Who decided. It goes into the paradata.")
        private String who = "";

        @Option(
                names = "--why",
                required = true,
                paramLabel = "TEXT",
                description = "The reason. It goes into the paradata.")
        private String why = "";

        Overrule(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            warmUpRules();
            Briefing briefing = askKept(campaigns -> campaigns.override(campaign.name(), id, setUp, who, why));
            String outcome = briefing.plan()
                    .find(id.strip())
                    .map(object -> object.id() + ": " + object.state().label()
                            + (object.option() == null
                                    ? ""
                                    : ", with " + object.option().setUp().name()) + ". "
                            + Reasons.of(object, briefing.plan()))
                    .orElse(id + " is not in the last inventory. The override is kept in case it returns.");
            answer(briefing, List.of(outcome));
            return ExitStatus.DONE;
        }
    }

    @Command(
            name = "approve",
            description = "Approves the plan as it was last shown. Each planned object then waits for its scans.")
    private static final class Approve extends ManagingCommand {
        @Mixin
        private CampaignName campaign = new CampaignName();

        @Option(
                names = "--by",
                required = true,
                paramLabel = "NAME",
                description = "Who approves. It goes into the paradata.")
        private String who = "";

        Approve(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            warmUpRules();
            Overview overview;
            try (StepDisplay display = new StepDisplay(console)) {
                overview = askKept(
                        campaigns -> campaigns.approve(campaign.name(), who, display.begin("Approve the plan")));
                display.end();
            }
            if (json) {
                CampaignJson.write(List.of(overview), console.answers());
            } else {
                console.answer(CampaignText.of(overview));
                console.answer(CampaignText.nextStep(overview));
            }
            return ExitStatus.DONE;
        }
    }

    @Command(name = "withdraw", description = "Takes back the approval of objects that are not finished.")
    private static final class Withdraw extends ManagingCommand {
        @Mixin
        private CampaignName campaign = new CampaignName();

        @Parameters(index = "1..*", arity = "1..*", paramLabel = "ID", description = "Their accession numbers.")
        private List<String> ids = List.of();

        Withdraw(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            warmUpRules();
            answer(
                    askKept(campaigns -> campaigns.withdraw(campaign.name(), ids)),
                    List.of("Withdrawn: " + String.join(", ", ids) + "."));
            return ExitStatus.DONE;
        }
    }

    @Command(name = "log", description = "Records the labour that a finished object took. Later plans learn from it.")
    private static final class Log extends ManagingCommand {
        @Mixin
        private CampaignName campaign = new CampaignName();

        @Parameters(index = "1", paramLabel = "ID", description = "The object's accession number.")
        private String id = "";

        @Parameters(
                index = "2",
                paramLabel = "HOURS",
                description = "All the hours that people worked on it, like 2.5 or 2:30. Waiting does not count.")
        private String typed = "";

        Log(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            double hours = Typed.hours(typed, "HOURS");
            double estimate = askKept(campaigns -> campaigns.logLabour(campaign.name(), id, hours));
            if (json) {
                Json.writeObject(
                        console.answers(),
                        answer -> answer.writeStringProperty("id", id)
                                .writeNumberProperty("hours", hours)
                                .writeNumberProperty("catalogueHours", estimate));
            } else {
                console.answer("Logged " + Wording.number(hours) + " h for " + id + ", where the catalogue gives "
                        + Wording.number(estimate) + " h. Later plans learn from it.");
            }
            return ExitStatus.DONE;
        }
    }
}
