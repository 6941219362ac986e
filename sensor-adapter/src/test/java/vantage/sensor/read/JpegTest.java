package vantage.sensor.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JpegTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "stuffing and padding, FFD8 FFDA0002 12FF0034FFD056 FFFFD9, true",
        "a trailer,            FFD8 FFDA0002 12 FFD9 FFD8FFE1,      true",
        "only a thumbnail's,   FFD8 FFE10006FFD8FFD9 FFDA0002 12,   false",
        "a cut in a length,    FFD8 FFDA00,                         false"
    })
    void onlyTheMainPicturesEndCounts(String what, String bytes, boolean ends) throws IOException {
        var file = new ByteArrayInputStream(HexFormat.of().parseHex(bytes.replace(" ", "")));
        try (var jpeg = new MemoryCacheImageInputStream(file)) {
            assertThat(Jpeg.hasEnd(jpeg)).as(what).isEqualTo(ends);
        }
    }
}
