package vantage.app.erasure;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A file that was received for an object, at any time, and so can be erased.
 *
 * @param name the first under which it came
 * @param uploadedAt null if it came by another way, such as from a rig or inside a ZIP
 */
public record Original(
        String name, String sha256, long bytes, @Nullable Instant uploadedAt) {}
