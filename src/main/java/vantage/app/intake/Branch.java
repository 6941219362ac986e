package vantage.app.intake;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Photography.Route;

/** The ways through steps 2 to 6, each with the keys that only some ways read. */
public enum Branch {
    SCANS(null),
    FINISHED_MESH(null),
    PAINTED_SCANS(Route.TEXTURE, Key.COLOUR_FROM, Key.COLOUR_CARD, Key.PICKS),
    PAINTED_MESH(Route.TEXTURE, Key.COLOUR_FROM, Key.COLOUR_CARD, Key.PICKS, Key.SCALE_DISTANCE),
    PHOTOGRAMMETRY(Route.PHOTOGRAMMETRY, Key.COLOUR_FROM, Key.COLOUR_CARD, Key.PICKS, Key.SCALE_DISTANCE),
    LIGHT_DOME(Route.PHOTOMETRIC_STEREO, Key.COLOUR_FROM, Key.PIXEL_SIZE, Key.OBJECT_WIDTH, Key.SCALE_DISTANCE),
    FOCUS_STACK(
            Route.SHAPE_FROM_FOCUS, Key.COLOUR_FROM, Key.PIXEL_SIZE, Key.OBJECT_WIDTH, Key.FOCUS_STEP, Key.FOCUS_ORDER);

    private final @Nullable Route route;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of
    private final Set<Key> keys;

    Branch(@Nullable Route route, Key... keys) {
        this.route = route;
        this.keys = Set.of(keys);
    }

    /** The branch of photographs alone that these words name, as people and plans spell it. */
    static Optional<Branch> named(@Nullable String words) {
        String plain = Objects.toString(words, "").toLowerCase(Locale.ROOT).replaceAll("\\(.*\\)|\\P{L}", "");
        return Optional.ofNullable(
                switch (plain) {
                    case "photogrammetry", "stereo", "structurefrommotion", "sfm" -> PHOTOGRAMMETRY;
                    case "photometricstereo", "rti", "reflectancetransformationimaging", "lightdome" -> LIGHT_DOME;
                    case "shapefromfocus", "focusstack", "focusstacking" -> FOCUS_STACK;
                    default -> null;
                });
    }

    /** Null for a branch that uses no photographs. */
    public @Nullable Route route() {
        return route;
    }

    /** Whether its model has its shape from photographs. */
    public boolean isPhotographic() {
        return route != null && route != Route.TEXTURE;
    }

    public boolean reads(Key key) {
        return keys.contains(key);
    }

    /** For a light dome or a focus stack: its name and what it cannot do without, to end a sentence. */
    String lack() {
        return this == LIGHT_DOME
                ? "photometric stereo, but no .lp file gives the lights. Add the one that the dome or RTIBuilder wrote."
                : "a focus stack, but its step is not given. Give focusStep, and pixelSize or objectWidth, each with its unit.";
    }

    /** Whether the key is for other branches only. */
    boolean ignores(Key key) {
        return key.isForPhotographs()
                && !reads(key == Key.SCALE_FROM || key == Key.SCALE_TO ? Key.SCALE_DISTANCE : key);
    }
}
