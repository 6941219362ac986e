package vantage.app.account;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import vantage.app.BadInputException;

/** What a password must be, and how it is stored. */
public final class Passwords {
    public static final PasswordEncoder ENCODER = PasswordEncoderFactories.createDelegatingPasswordEncoder();
    public static final int SHORTEST = 12;

    /** The most that bcrypt reads. */
    private static final int MOST_BYTES = 72;

    private static final int FEWEST_KINDS_OF_CHARACTER = 5;

    private Passwords() {}

    static String hash(String password, String signIn) {
        if (password.length() < SHORTEST
                || password.chars().distinct().count() < FEWEST_KINDS_OF_CHARACTER
                || password.equalsIgnoreCase(signIn)) {
            throw new BadInputException("That password is too easy to guess. Choose one of at least " + SHORTEST
                    + " characters that is not your user name. A few unrelated words make a good one.");
        }
        if (password.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new BadInputException("That password is too long. It may have " + MOST_BYTES
                    + " letters, and fewer if they have accents.");
        }
        return Objects.requireNonNull(ENCODER.encode(password));
    }
}
