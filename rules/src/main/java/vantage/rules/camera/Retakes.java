package vantage.rules.camera;

import java.util.List;

/** The names of the photographs that have a flaw, or cannot be read. */
public record Retakes(List<String> names) {
    private static final int MOST_NAMED = 8;

    public int count() {
        return names.size();
    }

    public String inWords() {
        return count() > MOST_NAMED
                ? String.join(", ", names.subList(0, MOST_NAMED)) + " and " + (count() - MOST_NAMED) + " more"
                : String.join(", ", names);
    }
}
