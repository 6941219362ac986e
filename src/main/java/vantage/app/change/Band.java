package vantage.app.change;

import java.util.List;

/** The colours of a deviation map. Red and blue stay apart for people who confuse red with green. */
public enum Band {
    MOST_LOST(3, 0xA5161F),
    MORE_LOST(2, 0xE2623C),
    LOST(1, 0xF7B267),
    UNCHANGED(0, 0xEDE8DC),
    GAINED(-1, 0xA6CEE8),
    MORE_GAINED(-2, 0x4B93C9),
    MOST_GAINED(-3, 0x17468F),
    UNKNOWN(0, 0x77736D);

    private static final List<Band> ALL = List.of(values());
    private static final int STEPS = 3;

    private final int step;
    private final int colour;

    Band(int step, int colour) {
        this.step = step;
        this.colour = colour;
    }

    /** As {@code 0xRRGGBB}. */
    public int colour() {
        return colour;
    }

    /** How many steps from unchanged it lies: 1 to 3 for a loss, and the negative for a gain. */
    public int step() {
        return step;
    }

    /** The depth at which so many steps end, on a scale that rises evenly from the noise level to the greatest depth. */
    public static double edge(int steps, double level, double greatest) {
        return level + (greatest - level) * steps / STEPS;
    }

    static Band of(double loss, double level, double greatest) {
        if (Double.isNaN(loss)) {
            return UNKNOWN;
        }
        int steps = 0;
        while (steps < STEPS && loss != 0 && Math.abs(loss) > edge(steps, level, greatest)) {
            steps++;
        }
        int signed = loss > 0 ? steps : -steps;
        return ALL.stream().filter(band -> band.step == signed).findFirst().orElseThrow();
    }
}
