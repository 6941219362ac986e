package vantage.app.campaign.approval;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.processes.Phase;

/**
 * Where a campaign stands.
 *
 * @param approved how many objects are, those on hold and those finished included
 * @param deliveredAt when it was last complete; null if it never was
 */
public record Overview(
        String name,
        Phase phase,
        int approved,
        int held,
        List<Made> made,
        @Nullable Instant deliveredAt) {}
