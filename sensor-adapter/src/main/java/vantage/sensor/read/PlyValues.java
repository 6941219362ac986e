package vantage.sensor.read;

import java.io.IOException;
import java.nio.ByteOrder;
import vantage.sensor.read.PlyHeader.Element;
import vantage.sensor.read.PlyHeader.Encoding;

/** The numbers after a PLY header, entry by entry, whether they are stored as text or as binary. */
final class PlyValues {
    private final Input input;
    private final Fields fields;
    private final boolean text;
    private Element element;
    private long entry;

    PlyValues(Input input, PlyHeader header) {
        this.input = input;
        fields = Fields.words(input, ' ');
        text = header.encoding() == Encoding.ASCII;
        element = header.elements().get(0);
        if (!text) {
            input.startBinary(
                    header.encoding() == Encoding.BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        }
    }

    void startEntry(Element kind, long number) throws IOException {
        element = kind;
        entry = number;
        if (text && !fields.nextLine()) {
            throw endsEarly();
        }
    }

    double next(NumberType type) throws IOException {
        if (text) {
            if (!fields.next()) {
                throw input.isLineUnfinished() ? endsEarly() : misfit("fewer");
            }
            return fields.number();
        }
        if (!input.hasBytes(type.bytes)) {
            throw endsEarly();
        }
        return type.valueOf(input.bits(type.bytes));
    }

    int nextLength(NumberType type) throws IOException {
        double length = next(type);
        if (length < 0 || length != (int) length) {
            throw input.damaged("one of the " + element.plural() + " gives " + length + " as its length");
        }
        return (int) length;
    }

    /**
     * Text has one entry to a line, and holding it to that shows up a wrong count in the header. Faces may run on:
     * MeshLab writes more for a face's colour than it declares.
     */
    void endEntry() {
        if (text && fields.hasNext() && !element.name().equals("face")) {
            throw misfit("more");
        }
    }

    /** Refuses anything but padding after the last entry: it would be lost, or mean that all before was misread. */
    void endFile() throws IOException {
        if ((text && fields.nextLine()) || !input.hasOnlyPaddingLeft()) {
            throw input.goesOnAfter(element.count(), element.plural());
        }
    }

    private BadScanException endsEarly() {
        return input.endsAfter(entry, element.count(), element.plural());
    }

    private BadScanException misfit(String moreOrFewer) {
        return input.damaged("this line should be number " + (entry + 1) + " of the " + element.count() + " "
                + element.plural() + " in the header, but has " + moreOrFewer + " values than they do");
    }
}
