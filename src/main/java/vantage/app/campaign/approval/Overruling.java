package vantage.app.campaign.approval;

import java.time.Instant;
import vantage.app.plan.ManualChoice;

/** An override as it is on record. */
public record Overruling(long id, ManualChoice choice, Instant madeAt) {}
