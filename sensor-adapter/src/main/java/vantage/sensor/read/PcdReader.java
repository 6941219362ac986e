package vantage.sensor.read;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import vantage.sensor.read.PcdHeader.Field;

/** Reads the Point Cloud Library's PCD: as text, binary, or compressed field by field. */
final class PcdReader {
    private final Input input;
    private final Contents contents;
    private final PcdHeader header;
    private final Set<String> taken = new HashSet<>();
    private final List<Slot> slots;

    /** A field, and where its values go. A colour is three bytes packed into any type of four, and is read as bits. */
    private record Slot(Field field, boolean isColour, DoubleConsumer receiver) {
        void takeBits(long bits) {
            receiver.accept(isColour ? (double) (bits & 0xFFFFFF) : field.type().valueOf(bits));
        }
    }

    private PcdReader(Input input, Contents contents, PcdHeader header) {
        this.input = input;
        this.contents = contents;
        this.header = header;
        slots = header.fields().stream()
                .filter(field -> field.count() > 0)
                .map(this::slotFor)
                .toList();
    }

    static void read(Input input, Contents contents) throws IOException {
        var reader = new PcdReader(input, contents, PcdHeader.read(input, contents));
        if (contents.positions() == null) {
            throw input.damaged("the header gives the points no x, y and z");
        }
        switch (reader.header.encoding()) {
            case "ascii" -> reader.readText();
            case "binary" -> reader.readBinary();
            case "binary_compressed" -> reader.readCompressed();
            default -> throw input.damaged(Fields.quoted(reader.header.encoding()) + " is no form of PCD data");
        }
    }

    private Slot slotFor(Field field) {
        boolean usable = field.count() == 1 && taken.add(field.name());
        if (usable && field.name().matches("rgba?") && field.type().bytes == Integer.BYTES) {
            var colours = new Triple();
            contents.putColours(colours);
            contents.coloursAreWhole();
            return new Slot(field, true, packed -> {
                int bits = (int) packed;
                colours.add(bits >> 16, (bits >> 8) & 255, bits & 255);
            });
        }
        Channel channel = usable ? Channel.named(field.name()) : null;
        if (channel == null) {
            return new Slot(field, false, value -> {});
        }
        var column = new Column();
        contents.put(channel, column);
        return new Slot(field, false, column::add);
    }

    private void readText() throws IOException {
        input.checkHolds(header.points(), 2.0 * header.valuesAPoint(), "points");
        contents.room().reservePoints(header.points());
        Fields fields = Fields.words(input, ' ');
        for (long point = 0; point < header.points(); point++) {
            if (!fields.nextLine()) {
                throw input.endsAfter(point, header.points(), "points");
            }
            for (Slot slot : slots) {
                readValues(slot, fields);
            }
            if (fields.hasNext()) {
                throw input.damaged("the line has more numbers than the header gives a point");
            }
        }
        if (fields.nextLine()) {
            throw input.goesOnAfter(header.points(), "points");
        }
    }

    /** Whatever the header says, a colour may be printed as a whole number or as the float with the same bits. */
    private static void readValues(Slot slot, Fields fields) {
        for (long k = 0; k < slot.field.count(); k++) {
            double value = fields.nextNumber();
            if (slot.isColour) {
                slot.takeBits(fields.decimals() == 0 ? (long) value : Float.floatToRawIntBits((float) value));
            } else {
                slot.receiver.accept(value);
            }
        }
    }

    /** Zeros may follow the last point, up to the end of a page of memory. */
    private void readBinary() throws IOException {
        input.startBinary(ByteOrder.LITTLE_ENDIAN);
        input.checkHolds(header.points(), (double) header.bytesAPoint(), "points");
        contents.room().reservePoints(header.points());
        for (long point = 0; point < header.points(); point++) {
            for (Slot slot : slots) {
                for (long k = 0; k < slot.field.count(); k++) {
                    if (!input.hasBytes(slot.field.type().bytes)) {
                        throw input.endsAfter(point, header.points(), "points");
                    }
                    slot.takeBits(input.bits(slot.field.type().bytes));
                }
            }
        }
        if (!input.hasOnlyPaddingLeft()) {
            throw input.goesOnAfter(header.points(), "points");
        }
    }

    private void readCompressed() throws IOException {
        input.startBinary(ByteOrder.LITTLE_ENDIAN);
        if (!input.hasBytes(2 * Integer.BYTES)) {
            throw input.endsAfter(0, header.points(), "points");
        }
        long packed = input.bits(Integer.BYTES);
        long unpacked = input.bits(Integer.BYTES);
        input.checkHolds(packed, 1, "bytes");
        input.checkHolds(header.points(), (double) header.bytesAPoint() / Lzf.MOST_GROWTH, "points");
        if (unpacked != (double) header.points() * header.bytesAPoint()) {
            throw input.damaged("the size of the data does not suit the " + header.points() + " points in the header");
        }
        contents.room().reservePoints(header.points());
        var data = new Lzf(input);
        for (Slot slot : slots) {
            for (long k = 0; k < header.points() * slot.field.count(); k++) {
                slot.takeBits(data.littleEndian(slot.field.type().bytes));
            }
        }
    }
}
