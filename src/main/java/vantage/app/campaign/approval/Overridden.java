package vantage.app.campaign.approval;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One entry in the history of an object's overrides. With no set-up, the object went back to the advice. */
public record Overridden(@Nullable String setUpId, String who, String why, Instant madeAt) {}
