package vantage.sensor.read;

import java.nio.ByteBuffer;
import java.util.function.LongToDoubleFunction;

/** Unpacks one field of an E57 scan's points. Its values are packed bit to bit, and may straddle two packets. */
final class E57Field {
    private final Column values = new Column();
    private final long count;
    private final int bits;
    private final LongToDoubleFunction meaning;
    private long pending;
    private int pendingBits;

    /** Takes the field's element in the prototype of a point, and the number of points. */
    E57Field(Xml prototype, long count) {
        this.count = count;
        switch (prototype.attribute("type", "")) {
            case "Float" -> {
                boolean single = prototype.attribute("precision", "double").equals("single");
                NumberType type = single ? NumberType.FLOAT32 : NumberType.FLOAT64;
                bits = Byte.SIZE * type.bytes;
                meaning = type::valueOf;
            }
            case "Integer", "ScaledInteger" -> {
                long least = prototype.whole(prototype.attribute("minimum", Long.toString(Long.MIN_VALUE)));
                long most = prototype.whole(prototype.attribute("maximum", Long.toString(Long.MAX_VALUE)));
                double scale = prototype.number(prototype.attribute("scale", "1"));
                double offset = prototype.number(prototype.attribute("offset", "0"));
                bits = Long.SIZE - Long.numberOfLeadingZeros(most - least);
                meaning = packed -> (packed + least) * scale + offset;
            }
            default -> throw prototype.damaged("the points' " + Fields.quoted(prototype.name()) + " is not a number");
        }
    }

    /** None for a field that can have only one value. */
    int bits() {
        return bits;
    }

    /** How many values the file has yet to give. */
    long missing() {
        return bits == 0 ? 0 : count - values.size();
    }

    void unpack(ByteBuffer bytes) {
        while (bytes.hasRemaining() && missing() > 0) {
            int unread = bytes.get() & 255;
            for (int left = Byte.SIZE; left > 0 && missing() > 0; ) {
                int taken = Math.min(left, bits - pendingBits);
                pending |= (long) (unread & ((1 << taken) - 1)) << pendingBits;
                pendingBits += taken;
                unread >>= taken;
                left -= taken;
                if (pendingBits == bits) {
                    values.add(meaning.applyAsDouble(pending));
                    pending = 0;
                    pendingBits = 0;
                }
            }
        }
    }

    /** One for each point, once none is missing. */
    Column values() {
        while (values.size() < count) {
            values.add(meaning.applyAsDouble(0));
        }
        return values;
    }
}
