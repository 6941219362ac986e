package vantage.app.shoot.web;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.shoot.Brief;
import vantage.rules.camera.Way;

/** A brief as it is typed. Lengths come with their units, and what is left out is taken from the inventory or as usual. */
record BriefForm(
        Way way,
        @Nullable String size,
        @Nullable String detail,
        @Nullable Double megapixels,
        @Nullable Double focalMm) {
    Brief brief() {
        return new Brief(
                way,
                Brief.lengthMm(Objects.toString(size, ""), "The size"),
                Brief.lengthMm(Objects.toString(detail, ""), "The finest detail"),
                Objects.requireNonNullElse(megapixels, 0.0),
                Objects.requireNonNullElse(focalMm, 0.0));
    }
}
