package vantage.rules.scene;

/** The shares of an object's scans in which a table, a turntable, and any scenery at all have been found. */
public record Company(double table, double turntable, double scenery) {
    /** For a scan that no other speaks for or against. */
    public static final Company ALONE = new Company(0, 0, 1);
}
