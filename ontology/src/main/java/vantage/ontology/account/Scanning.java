package vantage.ontology.account;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How the scans were taken, as far as that is known for a fact. What a plan merely advised does not belong here. The
 * description's method, device, operator and day stand in for what is null.
 *
 * @param method such as "structured light scanning", or a plan's spelling such as {@code structured-light}
 * @param rig the name that staff gave it, which is not for the public. It stands in where no device is known
 * @param start when the first scan was taken
 * @param end when the last one was
 */
public record Scanning(
        @Nullable String method,
        @Nullable String device,
        @Nullable String rig,
        @Nullable String operator,
        @Nullable Instant start,
        @Nullable Instant end) {
    public static final Scanning UNKNOWN = new Scanning(null, null, null, null, null, null);
}
