package vantage.sensor.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the images that one file names, each once, and says which of them cannot be used. */
final class Pictures {
    private final Contents contents;
    private final Map<String, Optional<Picture>> known = new HashMap<>();

    Pictures(Contents contents) {
        this.contents = contents;
    }

    /** The image that a file refers to at the place that {@code where} names. */
    @Nullable
    Picture referredTo(String reference, Source by, String where) throws IOException {
        Source image = by.companion(reference, where).orElse(null);
        if (image == null) {
            contents.doubt(where + ": the image " + Fields.quoted(reference)
                    + " is missing, so the model lacks that texture. Put it beside the model.");
            return null;
        }
        return holding(image.name(), () -> Files.newInputStream(image.file()));
    }

    @Nullable
    Picture holding(String name, IOSupplier<InputStream> bytes) {
        Optional<Picture> picture = known.computeIfAbsent(name, first -> Optional.ofNullable(Picture.of(name, bytes)));
        if (picture.isEmpty()) {
            contents.doubt(name + " is not a JPEG, PNG, TIFF, BMP or GIF image, so the model lacks that texture."
                    + " Export the model with JPEG or PNG textures.");
        }
        return picture.orElse(null);
    }
}
