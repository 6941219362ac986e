package vantage.sensor.read;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import javax.imageio.stream.ImageInputStreamImpl;

/**
 * Lets a decoder seek in a file and hold none of it. Java's own needs a {@code File}, which cannot spell every name.
 *
 * <p>It tells no length, or the TIFF decoder would refuse a mask or a drawing for being compressed more than 512 times.
 */
final class ChannelImageInput extends ImageInputStreamImpl {
    private final SeekableByteChannel channel;

    /** The caller closes the channel. */
    ChannelImageInput(SeekableByteChannel channel) {
        this.channel = channel;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        bitOffset = 0;
        int count = channel.position(streamPos).read(ByteBuffer.wrap(target, offset, length));
        streamPos += Math.max(0, count);
        return count;
    }
}
