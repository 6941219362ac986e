package vantage.app.inventory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How big an object is.
 *
 * @param sidesMm up to three sides, largest first, of the object or of its largest part; empty when unknown
 * @param parts how many separate pieces the text tells of; 1 when it tells of none
 * @param unknown why there are no sides; null when there are
 */
public record Dimensions(
        @Nullable String typed,
        List<Double> sidesMm,
        @Nullable Double weightKg,
        int parts,
        @Nullable Unknown unknown) {
    public Dimensions {
        sidesMm = List.copyOf(sidesMm);
    }

    /** Reads a statement of size that stands alone. */
    public static Dimensions statedIn(String typed) {
        return SizeText.read(typed, null, DecimalMark.UNSEEN);
    }

    public @Nullable Double largestMm() {
        return sidesMm.isEmpty() ? null : sidesMm.get(0);
    }
}
