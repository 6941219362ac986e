package vantage.sensor.photo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import vantage.engine.math.Vec3;
import vantage.sensor.read.Fields;
import vantage.sensor.read.Input;

/** The records of a camera file, which hold the same values in the same order as text and as binary. */
sealed interface Values {
    String EXPORT_AGAIN = "Export the cameras again from the program that solved them.";

    /** Moves to the next record; false at the end of the file. */
    boolean nextRecord() throws IOException;

    /** A number without a sign, which takes so many bytes in a binary file. */
    long whole(int bytes) throws IOException;

    /** A finite number. */
    double number() throws IOException;

    String name() throws IOException;

    default Vec3 vector() throws IOException {
        return new Vec3(number(), number(), number());
    }

    default int colour() throws IOException {
        return (int) ((whole(1) & 255) << 16 | (whole(1) & 255) << 8 | (whole(1) & 255));
    }

    private static double finite(double number, Input input) {
        if (!Double.isFinite(number)) {
            throw input.fault("a number is not finite", EXPORT_AGAIN);
        }
        return number;
    }

    /** A record on each line. */
    record Text(Input input, Fields fields) implements Values {
        Text(Input input) {
            this(input, Fields.words(input, ' '));
        }

        @Override
        public boolean nextRecord() throws IOException {
            return fields.nextLine();
        }

        @Override
        public long whole(int bytes) {
            return fields.nextCount();
        }

        @Override
        public double number() {
            return finite(fields.nextNumber(), input);
        }

        /** All that is left of the line, since a name may hold blanks. */
        @Override
        public String name() {
            return fields.rest();
        }
    }

    /** A count, and then that many records. */
    final class Binary implements Values {
        private static final int LONGEST_NAME = 4096;

        private final Input input;
        private long left;

        Binary(Input input) throws IOException {
            this.input = input;
            input.startBinary(ByteOrder.LITTLE_ENDIAN);
            left = count();
        }

        @Override
        public boolean nextRecord() {
            return left-- > 0;
        }

        @Override
        public long whole(int bytes) throws IOException {
            if (!input.hasBytes(bytes)) {
                throw input.fault("the file ends too soon", "Copy or export it again.");
            }
            return input.bits(bytes);
        }

        @Override
        public double number() throws IOException {
            return finite(Double.longBitsToDouble(whole(Long.BYTES)), input);
        }

        @Override
        public String name() throws IOException {
            var name = new ByteArrayOutputStream();
            for (long next = whole(1); next != 0 && name.size() < LONGEST_NAME; next = whole(1)) {
                name.write((int) next);
            }
            return name.toString(UTF_8);
        }

        /** How many of something follow. */
        long count() throws IOException {
            long count = whole(Long.BYTES);
            if (count < 0 || count > input.bytesLeft()) {
                throw input.fault("the file promises more than it holds", "Copy or export it again.");
            }
            return count;
        }
    }
}
