package vantage.sensor.read;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a number says about a point, with the names that programs give it. */
enum Channel {
    X("x", "easting"),
    Y("y", "northing"),
    Z("z", "elevation", "height"),
    NORMAL_X("nx", "normalx", "xnormal"),
    NORMAL_Y("ny", "normaly", "ynormal"),
    NORMAL_Z("nz", "normalz", "znormal"),
    RED("red", "r", "rf", "diffusered"),
    GREEN("green", "g", "gf", "diffusegreen"),
    BLUE("blue", "b", "bf", "diffuseblue"),
    U("s", "u", "textureu", "textures"),
    V("t", "v", "texturev", "texturet"),
    FILLED("filled");

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot change
    private final List<String> names;

    Channel(String... names) {
        this.names = List.of(names);
    }

    boolean isColour() {
        return this == RED || this == GREEN || this == BLUE;
    }

    /** The channel of this name, whatever its case and punctuation. */
    static @Nullable Channel named(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
        for (Channel channel : values()) {
            if (channel.names.contains(plain)) {
                return channel;
            }
        }
        return null;
    }
}
