package vantage.app.campaign;

import vantage.app.BadInputException;

/** Checks a text that a person must give. */
public final class Required {
    private static final int MOST_CHARACTERS = 2000;

    private Required() {}

    /** {@code what} begins the message. */
    public static String text(String typed, String what) {
        if (typed.isBlank()) {
            throw new BadInputException(what + " must not be empty.");
        }
        if (typed.length() > MOST_CHARACTERS) {
            throw new BadInputException(what + " can have at most 2,000 characters.");
        }
        return typed.strip();
    }
}
