package vantage.app.cli.plan;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.rounds.Housekeeping;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.files.Json;

/** The commands that rename and delete a campaign. */
final class HousekeepingCommands {
    private HousekeepingCommands() {}

    @Command(name = "rename", description = "Renames a campaign, unless a model is approved under its name.")
    static final class Rename extends Chore {
        @Mixin
        private CampaignName campaign = new CampaignName();

        @Parameters(index = "1", paramLabel = "NAME", description = "Its new name.")
        private String newName = "";

        Rename(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            return report(
                    "renamed", askKept(Housekeeping.class, all -> all.rename(all.named(campaign.name()), newName)));
        }
    }

    @Command(name = "delete", description = "Deletes a campaign that holds nobody's work.")
    static final class Delete extends Chore {
        @Mixin
        private CampaignName campaign = new CampaignName();

        Delete(Console console) {
            super(console);
        }

        @Override
        protected int run() {
            return report("deleted", askKept(Housekeeping.class, all -> all.delete(all.named(campaign.name()))));
        }
    }

    private abstract static class Chore extends ManagingCommand {
        Chore(Console console) {
            super(console);
        }

        final int report(String done, Campaign campaign) {
            if (json) {
                Json.writeObject(console.answers(), answer -> answer.writeStringProperty(done, campaign.name()));
            }
            tell("The campaign is " + done + ": " + campaign.name() + ".");
            return ExitStatus.DONE;
        }
    }
}
