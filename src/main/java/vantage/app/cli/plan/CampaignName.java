package vantage.app.cli.plan;

import picocli.CommandLine.Parameters;

/** The first parameter of every command that works on one campaign. */
final class CampaignName {
    @Parameters(index = "0", paramLabel = "CAMPAIGN", description = "Its name, as vantage campaign list gives it.")
    private String name = "";

    String name() {
        return name;
    }
}
