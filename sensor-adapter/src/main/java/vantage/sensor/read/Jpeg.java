package vantage.sensor.read;

import java.io.IOException;
import javax.imageio.stream.ImageInputStream;

/** Follows a JPEG's markers without decoding it. */
final class Jpeg {
    private static final int BLOCK_BYTES = 1 << 16;
    private static final int END = 0xD9;

    private Jpeg() {}

    /**
     * Whether the main picture reaches its end marker. The file's last bytes do not tell, since cameras append previews
     * and films. Segments are stepped over, since a thumbnail in one has an end of its own.
     */
    static boolean hasEnd(ImageInputStream jpeg) throws IOException {
        byte[] block = new byte[BLOCK_BYTES];
        long start = 0;
        while (true) {
            jpeg.seek(start);
            int count = jpeg.read(block);
            int at = 0;
            while (at + 1 < count) {
                int marker = block[at] == (byte) 0xFF ? block[at + 1] & 255 : 0;
                if (marker == END) {
                    return true;
                } else if (!opensSegment(marker)) {
                    at++;
                } else if (at + 3 < count) {
                    at += 2 + ((block[at + 2] & 255) << 8 | (block[at + 3] & 255));
                } else {
                    break;
                }
            }
            if (at == 0) {
                return false;
            }
            start += at;
        }
    }

    /** No length follows a stuffed zero, a restart, the start of the image or padding. */
    private static boolean opensSegment(int marker) {
        return (marker >= 0xC0 && marker < 0xD0) || (marker > END && marker < 0xFF);
    }
}
