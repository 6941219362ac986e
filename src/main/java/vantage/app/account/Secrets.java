package vantage.app.account;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Makes the secrets of links and tokens. They cannot be guessed, so a fast hash is enough to store them by. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String next() {
        byte[] bytes = new byte[24];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
