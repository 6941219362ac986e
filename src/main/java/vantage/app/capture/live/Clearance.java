package vantage.app.capture.live;

import org.jspecify.annotations.Nullable;

/**
 * What may be done to one object on one rig, just now.
 *
 * @param bar why no view may be taken, in sentences; null if one may
 */
record Clearance(@Nullable String bar, boolean mayTurnOver) {}
