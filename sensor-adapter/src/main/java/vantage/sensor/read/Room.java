package vantage.sensor.read;

/** Counts the memory that one scan will take, and refuses it before the heap runs out. */
final class Room {
    /** What a georeferenced point with a normal and a colour, and a textured triangle, take at the peak of reading. */
    private static final int BYTES_A_POINT = 100;

    private static final int BYTES_A_TRIANGLE = 64;

    /** Six numbers for each must fit in one array. */
    private static final int MOST_OF_EITHER = 350_000_000;

    private final Input input;
    private final long memory = Runtime.getRuntime().maxMemory();
    private long points;
    private long triangles;
    private long bytes;

    Room(Input input) {
        this.input = input;
    }

    void reservePoints(long count) {
        points += Math.min(count, Integer.MAX_VALUE);
        check();
    }

    /** Gives the triangle's number. */
    int reserveTriangle() {
        triangles++;
        check();
        return (int) triangles - 1;
    }

    void reserveBytes(long count) {
        bytes += count;
        check();
    }

    private void check() {
        if (Math.max(points, triangles) > MOST_OF_EITHER) {
            throw input.fault("the scan has over 350 million points or triangles", "Export it in several parts.");
        }
        if (points * BYTES_A_POINT + triangles * BYTES_A_TRIANGLE + bytes > memory) {
            BadScanException tooLarge = input.fault(
                    "the scan is too large for the " + (memory >> 20) + " MB of memory that Vantage was given",
                    "Give it more (JAVA_OPTS=-Xmx8g gives 8 GB), or export the scan with fewer points.");
            tooLarge.initCause(new OutOfMemoryError("foreseen")); // so that a larger machine is given the scan
            throw tooLarge;
        }
    }
}
