package vantage.sensor.read;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32C;

/** The content of an E57 file, without the checksum that ends each of its pages, and checked against it. */
final class E57Pages implements Closeable {
    private static final int PAGE = 1024;
    private static final int CONTENT = PAGE - Integer.BYTES;
    private static final int PAGES_AT_ONCE = 64;

    private final String name;
    private final FileChannel file;
    private final ByteBuffer loaded = ByteBuffer.allocate(PAGES_AT_ONCE * PAGE).limit(0);
    private final CRC32C checksum = new CRC32C();
    private long loadedFrom;
    private long checkedPage = -1;

    /** In the file, checksums counted, as the format gives places. */
    private long position;

    E57Pages(Source source) throws IOException {
        name = source.name();
        file = FileChannel.open(source.file());
    }

    long size() throws IOException {
        return file.size();
    }

    void seek(long offset) throws IOException {
        if (offset < 0 || offset >= size() || offset % PAGE >= CONTENT) {
            throw damaged("the file points to byte " + offset + ", where it has no data");
        }
        position = offset;
    }

    /** The next so many bytes, which the caller knows to be few enough to hold. */
    ByteBuffer next(int count) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.hasRemaining()) {
            int inPage = (int) (position % PAGE);
            int taken = Math.min(bytes.remaining(), CONTENT - inPage);
            bytes.put(loaded.array(), load(position - inPage) + inPage, taken);
            position += taken + (inPage + taken == CONTENT ? Integer.BYTES : 0);
        }
        return bytes.flip();
    }

    BadScanException damaged(String cause) {
        return new BadScanException(name + ", byte " + position, cause, BadScanException.EXPORT_AGAIN);
    }

    BadScanException cut(String cause) {
        return new BadScanException(name + ", byte " + position, cause, BadScanException.COPY_AGAIN);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** Gives where the page that starts at this offset lies in the buffer. */
    private int load(long page) throws IOException {
        if (page < loadedFrom || page + PAGE > loadedFrom + loaded.limit()) {
            loadedFrom = page;
            loaded.clear();
            int read = 0;
            while (read >= 0 && loaded.hasRemaining()) {
                read = file.read(loaded, page + loaded.position());
            }
            if (loaded.flip().limit() < PAGE) {
                throw cut("the file ends too soon");
            }
        }
        int at = (int) (page - loadedFrom);
        if (page != checkedPage) {
            checksum.reset();
            checksum.update(loaded.array(), at, CONTENT);
            if ((int) checksum.getValue() != loaded.getInt(at + CONTENT)) {
                throw new BadScanException(
                        name + ", byte " + page, "the data does not match its checksum", "Copy or export it again.");
            }
            checkedPage = page;
        }
        return at;
    }
}
