package vantage.app.campaign.web;

import vantage.app.campaign.Campaign;

/** The pages of one campaign. */
public enum CampaignTab {
    PLAN(""),
    OBJECTS("/objects"),
    PROBLEMS("/problems"),
    WHAT_IF("/what-if"),
    DASHBOARD("/dashboard"),
    SETTINGS("/settings");

    private final String suffix;

    CampaignTab(String suffix) {
        this.suffix = suffix;
    }

    public String pathOf(Campaign campaign) {
        return "/campaigns/" + campaign.id() + suffix;
    }
}
