package vantage.app.inventory;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.brief.Surface;

/**
 * What is wanted of an object's model, and what a person saw of its surface.
 *
 * @param finish empty when unstated; where it differs from what the materials suggest, it is the better witness
 * @param colour whether the model must record colour
 * @param priority 1 is the most urgent
 */
public record Wishes(
        @Nullable Double finestDetailMm,
        Purpose purpose,
        Set<Surface> finish,
        @Nullable Boolean colour,
        @Nullable Integer priority) {
    public Wishes {
        finish = Ordered.copyOf(finish);
    }
}
