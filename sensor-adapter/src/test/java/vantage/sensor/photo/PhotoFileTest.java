package vantage.sensor.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Source;

/** The files are squares of one colour, saved by ImageMagick. */
class PhotoFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"zip-16.tif", "lzw-16.tif", "plain-12.tif", "big.tif", "much-compressed.tif"})
    void aTiffHasItsColourHoweverItWasExported(String name) throws IOException {
        assertThat(photograph(name).read(8).pixel(5, 5)).isEqualTo(0xC86432);
    }

    @ParameterizedTest
    @CsvSource({"cmyk.jpg, in CMYK", "float.tif, floating-point"})
    void coloursThatWouldBeAGuessAreRefused(String name, String cause) throws IOException {
        PhotoFile file = photograph(name);

        assertThatThrownBy(() -> file.read(8))
                .isInstanceOf(BadScanException.class)
                .hasMessageContainingAll(name, cause);
    }

    private PhotoFile photograph(String name) throws IOException {
        Path file = Files.write(folder.resolve(name), IOUtils.resourceToByteArray("/photo/" + name));
        return PhotoFile.of(Source.of(file, name));
    }
}
