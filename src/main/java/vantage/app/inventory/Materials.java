package vantage.app.inventory;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.rules.technique.brief.Surface;

/**
 * What an object is made of.
 *
 * @param named the materials that were recognised, in the order typed
 * @param mainly the classes of the first material, under its glaze, paint or gilding; catalogues name the chief one first
 * @param anywhere the classes of all the materials, {@code mainly} included
 * @param unknown why there are no classes; null when there are
 */
public record Materials(
        @Nullable String typed,
        List<Material> named,
        Set<Surface> mainly,
        Set<Surface> anywhere,
        @Nullable Unknown unknown) {
    public Materials {
        named = List.copyOf(named);
        mainly = Ordered.copyOf(mainly);
        anywhere = Ordered.copyOf(anywhere);
    }
}
