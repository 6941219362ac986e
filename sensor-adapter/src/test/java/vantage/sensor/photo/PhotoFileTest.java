package vantage.sensor.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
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
        photograph(name).check();
        assertThat(photograph(name).read(8).pixel(5, 5)).isEqualTo(0xC86432);
    }

    @ParameterizedTest
    @CsvSource({"cmyk.jpg, in CMYK", "float.tif, floating-point"})
    void coloursThatWouldBeAGuessAreRefused(String name, String cause) throws IOException {
        PhotoFile file = photograph(name);

        assertThatThrownBy(() -> file.read(8))
                .isInstanceOf(BadScanException.class)
                .hasMessageContainingAll(name, cause);
        assertThatThrownBy(file::check).hasMessageContainingAll(name, cause);
    }

    /** Each holds C86432 in the primaries and gamma of Adobe RGB. The right value is ImageMagick's. */
    @ParameterizedTest
    @ValueSource(strings = {"wide-8.png", "wide-16.png", "wide-alpha.png", "wide-palette.png"})
    void aPngIsConvertedThroughItsProfile(String name) throws IOException {
        int colour = photograph(name).read(8).pixel(5, 5);

        assertThat(colour >> 16).isCloseTo(227, within(1));
        assertThat((colour >> 8) & 255).isCloseTo(100, within(1));
        assertThat(colour & 255).isCloseTo(42, within(1));
    }

    @Test
    void aDamagedProfileCountsAsNone() throws IOException {
        byte[] png = IOUtils.resourceToByteArray("/photo/wide-8.png");
        png[new String(png, ISO_8859_1).indexOf("iCCP") + 100] ^= 0x55;

        assertThat(photograph("a.png", png).read(8).pixel(5, 5)).isEqualTo(0xC86432);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpg", "png"})
    void aCutIsFoundBeforehandAndATrailerIsNoFault(String format) throws IOException {
        var noise = new BufferedImage(400, 400, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 400, 400, new Random(1).ints(400 * 400).toArray(), 0, 400);
        var out = new ByteArrayOutputStream();
        ImageIO.write(noise, format, out);
        byte[] whole = out.toByteArray();

        photograph("trailer", Arrays.copyOf(whole, whole.length + 100)).check();
        assertThatThrownBy(photograph("cut", Arrays.copyOf(whole, whole.length - 5000))::check)
                .isInstanceOf(BadScanException.class);
    }

    private PhotoFile photograph(String name) throws IOException {
        return photograph(name, IOUtils.resourceToByteArray("/photo/" + name));
    }

    private PhotoFile photograph(String name, byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve(name), bytes);
        return PhotoFile.of(Source.of(file, name));
    }
}
