package vantage.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.Housekeeping;
import vantage.app.files.Json;

/** The commands that rename and delete a campaign. */
final class HousekeepingCommands {
    private HousekeepingCommands() {}

    @Command(name = "rename", description = "Renames a campaign, unless a model is approved under its name.")
    static final class Rename extends ManagingCommand {
        @Parameters(index = "0", paramLabel = "CAMPAIGN", description = CampaignCommand.NAME)
        private String name = "";

        @Parameters(index = "1", paramLabel = "NAME", description = "Its new name.")
        private String newName = "";

        Rename(Console console) {
            super(console);
        }

        @Override
        int run() {
            return report(this, "renamed", askKept(Housekeeping.class, all -> all.rename(all.named(name), newName)));
        }
    }

    @Command(name = "delete", description = "Deletes a campaign that holds nobody's work.")
    static final class Delete extends ManagingCommand {
        @Parameters(index = "0", paramLabel = "CAMPAIGN", description = CampaignCommand.NAME)
        private String name = "";

        Delete(Console console) {
            super(console);
        }

        @Override
        int run() {
            return report(this, "deleted", askKept(Housekeeping.class, all -> all.delete(all.named(name))));
        }
    }

    private static int report(ManagingCommand command, String done, Campaign campaign) {
        if (command.json) {
            Json.writeObject(command.console.answers(), answer -> answer.writeStringProperty(done, campaign.name()));
        }
        command.tell("The campaign is " + done + ": " + campaign.name() + ".");
        return ExitStatus.DONE;
    }
}
