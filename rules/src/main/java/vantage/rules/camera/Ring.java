package vantage.rules.camera;

/**
 * Stops of the camera, or of the lamp, at one height. Angles are in degrees.
 *
 * @param elevation above the object's level as it normally stands; a full ring below 0 is taken with it turned over
 * @param span 360, or the width of an arc
 * @param pictures at each stop
 */
public record Ring(double elevation, double span, int stops, int pictures) {
    public boolean closed() {
        return span >= 360;
    }

    public double step() {
        return span / (closed() ? stops : stops - 1);
    }

    public int count() {
        return stops * pictures;
    }

    /** As it would follow "photographs". */
    public String name() {
        long degrees = Math.round(Math.abs(elevation));
        if (degrees == 0) {
            return "on the level";
        }
        return "from " + degrees + "° " + (elevation > 0 ? "above" : closed() ? "below (turned over)" : "below");
    }

    public String inWords() {
        return count() + " photographs " + name() + ", "
                + (pictures > 1 ? pictures + " at each of " + stops + " stops " : "") + Math.round(step()) + "° apart";
    }
}
