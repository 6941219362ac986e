package vantage.rules.delivery;

import vantage.rules.Within;

/** The profiles that the rules choose between, and the two lighter copies that are published beside a web model. */
public record DeliveryPolicy(Profile study, Profile shape, Profile light, Profile general, Copy medium, Copy small) {
    public static final DeliveryPolicy STANDARD = new DeliveryPolicy(
            new Profile("study", 150_000, 4096, 0.0005),
            new Profile("shape", 150_000, 2048, 0.0005),
            new Profile("light", 50_000, 2048, 0.002),
            new Profile("general", 100_000, 2048, 0.001),
            new Copy(2, 1024),
            new Copy(4, 512));

    /**
     * How much lighter than the web model a copy is.
     *
     * @param coarser its edges and its texels are this many times as long, so 2 keeps a quarter of the triangles
     * @param texturePixels the most that the side of its maps may have
     */
    public record Copy(
            @Within(least = 1, most = 100) int coarser,
            @Within(least = 256, most = 8192) int texturePixels) {}
}
