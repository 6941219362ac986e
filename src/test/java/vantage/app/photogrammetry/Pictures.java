package vantage.app.photogrammetry;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import vantage.engine.image.RgbImage;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;
import vantage.sensor.write.JpegWriter;

final class Pictures {
    private Pictures() {}

    /** Stored as the service stores it, under a name that says nothing. */
    static PhotoFile stored(RgbImage picture, String name, Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "", "");
        try (OutputStream out = Files.newOutputStream(file)) {
            JpegWriter.write(picture, out);
        }
        return PhotoFile.of(Source.of(file, name));
    }

    static RgbImage black(int width, int height) {
        return new RgbImage(width, height, new int[width * height]);
    }
}
