package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.apache.commons.io.input.ReaderInputStream;

/** A file read once from start to end, as lines or as binary numbers, that knows where it stands when one is wrong. */
public final class Input implements Closeable {
    /** A text PLY may hold all of a mesh's triangle strips on one line. */
    private static final int LONGEST_LINE = 32 << 20;

    private final Source source;
    private final String name;
    private final long size;
    private final InputStream stream;

    private byte[] buffer = new byte[1 << 16];
    private ByteBuffer numbers = ByteBuffer.wrap(buffer);
    private int position;
    private int limit;
    private long bytesBeforeBuffer;

    private long line;
    private int lineStart;
    private int lineEnd;
    private boolean returnAloneEndsLines;
    private boolean binary;

    public Input(Source source) throws IOException {
        this.source = source;
        name = source.name();
        size = Files.size(source.file());
        stream = withoutByteOrderMark(new PushbackInputStream(Files.newInputStream(source.file()), 3));
    }

    Source source() {
        return source;
    }

    /** Windows marks the text that it saves. BOMInputStream would do this, but loads fifty classes at every start. */
    private static InputStream withoutByteOrderMark(PushbackInputStream raw) throws IOException {
        byte[] start = raw.readNBytes(3);
        String mark = HexFormat.of().formatHex(start);
        if (!mark.equals("efbbbf")) {
            raw.unread(start);
        }
        return mark.startsWith("fffe") || mark.startsWith("feff")
                ? ReaderInputStream.builder()
                        .setReader(new InputStreamReader(raw, UTF_16))
                        .setCharset(UTF_8)
                        .get()
                : raw;
    }

    /** Moves to the next line, which may end in LF, CRLF or CR; false at the end of the file. */
    public boolean nextLine() throws IOException {
        int length = lengthOfLine(0);
        // One byte more than the line's end is needed, to tell CR from CRLF.
        while (position + length + 1 >= limit && fill()) {
            length = lengthOfLine(length);
        }
        if (position == limit) {
            return false;
        }
        line++;
        lineStart = position;
        lineEnd = position + length;
        position = Math.min(limit, lineEnd + 1);
        if (position < limit && buffer[lineEnd] == '\r') {
            // The first line settles it, since binary data after a header that uses CR may well begin with an LF.
            returnAloneEndsLines |= line == 1 && buffer[position] != '\n';
            position += buffer[position] == '\n' && !returnAloneEndsLines ? 1 : 0;
        }
        return true;
    }

    /** Holds the line from {@link #lineStart} to {@link #lineEnd}, until the next is read. */
    byte[] buffer() {
        return buffer;
    }

    int lineStart() {
        return lineStart;
    }

    int lineEnd() {
        return lineEnd;
    }

    long line() {
        return line;
    }

    public String lineText() {
        return new String(buffer, lineStart, lineEnd - lineStart, UTF_8).strip();
    }

    /** Whether the file ends in the middle of this line. */
    boolean isLineUnfinished() {
        return !binary && line > 0 && lineEnd == limit;
    }

    /** From here on, the file is numbers in this byte order, and faults are placed by byte. */
    public void startBinary(ByteOrder order) {
        numbers.order(order);
        binary = true;
    }

    public boolean hasBytes(int count) throws IOException {
        return limit - position >= count || (fill() && limit - position >= count);
    }

    /** The next 1, 2, 4 or 8 bytes as an unsigned number, once {@link #hasBytes} has found them. */
    public long bits(int count) {
        long bits = switch (count) {
            case 1 -> Byte.toUnsignedLong(buffer[position]);
            case 2 -> numbers.getChar(position);
            case 4 -> Integer.toUnsignedLong(numbers.getInt(position));
            default -> numbers.getLong(position);
        };
        position += count;
        return bits;
    }

    /** Passes over bytes that {@link #hasBytes} has found. */
    void skip(int count) {
        position += count;
    }

    /** A copy of the next bytes of a header, of which there are fewer than 65,536. */
    ByteBuffer block(int count) throws IOException {
        if (!hasBytes(count)) {
            throw fault("the file ends within its header", BadScanException.COPY_AGAIN);
        }
        skip(count);
        return ByteBuffer.wrap(Arrays.copyOfRange(buffer, position - count, position))
                .order(numbers.order());
    }

    /** Reads on to the first byte that is neither zero nor blank, and says whether there was none. */
    boolean hasOnlyPaddingLeft() throws IOException {
        boolean padding = true;
        while (padding && hasBytes(1)) {
            padding = bits(1) <= ' ';
        }
        return padding;
    }

    public long bytesLeft() {
        return size - bytesBeforeBuffer - position;
    }

    /** Whether so many of the next bytes have no zero among them. */
    boolean looksLikeText(int count) throws IOException {
        int end = hasBytes(count) ? position + count : limit;
        return IntStream.range(position, end).noneMatch(at -> buffer[at] == 0);
    }

    /** Refuses a header that promises more things, each of at least this size, than the rest of the file can hold. */
    void checkHolds(long count, double bytesEach, String things) {
        if (count * bytesEach > bytesLeft() + (binary ? 0 : 1)) { // the last line needs no end
            throw fault(
                    "the header promises " + count + " " + things + ", but the " + bytesLeft()
                            + " bytes after it cannot hold them",
                    BadScanException.COPY_AGAIN);
        }
    }

    /** The file's name with the present line or byte; the name alone before any has been read. */
    String where() {
        if (binary) {
            return name + ", byte " + (bytesBeforeBuffer + position);
        }
        return line == 0 ? name : name + ", line " + line;
    }

    /** A fault at the present line or byte. */
    public BadScanException fault(String cause, String remedy) {
        return new BadScanException(where(), cause, remedy);
    }

    BadScanException endsAfter(long found, long promised, String things) {
        return fault(
                "the file ends after " + found + " of the " + promised + " " + things + " that its header promises",
                BadScanException.COPY_AGAIN);
    }

    BadScanException goesOnAfter(long promised, String things) {
        return fault(
                "the file goes on after the " + promised + " " + things + " in its header",
                BadScanException.EXPORT_AGAIN);
    }

    /** A fault here that its owner cannot mend. In an unfinished last line, a cut is the likely reason. */
    BadScanException damaged(String cause) {
        return fault(cause, isLineUnfinished() ? BadScanException.COPY_AGAIN : BadScanException.EXPORT_AGAIN);
    }

    BadScanException faultAtLine(long number, String cause, String remedy) {
        return new BadScanException(name + ", line " + number, cause, remedy);
    }

    public BadScanException faultOfFile(String cause, String remedy) {
        return new BadScanException(name, cause, remedy);
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private int lengthOfLine(int atLeast) {
        int at = position + atLeast;
        while (at < limit && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        return at - position;
    }

    /** Moves what is unread to the front and reads more behind it; false when the file has no more. */
    private boolean fill() throws IOException {
        int unread = limit - position;
        if (unread == buffer.length) {
            if (unread >= LONGEST_LINE) {
                throw faultAtLine(line + 1, "the line is longer than 32 MB", BadScanException.EXPORT_AGAIN);
            }
            buffer = Arrays.copyOf(buffer, 2 * unread);
            numbers = ByteBuffer.wrap(buffer);
        }
        System.arraycopy(buffer, position, buffer, 0, unread);
        bytesBeforeBuffer += position;
        position = 0;
        limit = unread + stream.readNBytes(buffer, unread, buffer.length - unread);
        return limit > unread;
    }
}
