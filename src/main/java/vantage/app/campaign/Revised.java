package vantage.app.campaign;

/** The event that something has changed from which a campaign's plan follows, and that it has not been planned again. */
public record Revised(Campaign campaign) {}
