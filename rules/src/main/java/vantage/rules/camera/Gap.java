package vantage.rules.camera;

/**
 * The way between two neighbouring photographs of a ring, of which {@code from} was taken first.
 *
 * @param ends whether the ring begins at one of them and stops at the other
 */
public record Gap(Ring ring, String from, String to, double degrees, boolean ends, boolean overlapping) {
    public double steps() {
        return degrees / ring.step();
    }

    /** How many photographs belong in it. */
    public long wanting() {
        return (Math.round(steps()) - 1) * ring.pictures();
    }
}
