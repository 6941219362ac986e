package vantage.app.cli.frame;

import java.io.PrintStream;

/**
 * Where a command speaks: its answer goes to one stream, and all else to the other.
 *
 * @param columns the width of the terminal behind {@code messages}; 0 when that is no terminal
 */
public record Console(PrintStream answers, PrintStream messages, int columns) {
    public static Console ofThisProcess() {
        return new Console(System.out, System.err, Integer.getInteger("vantage.columns", 0));
    }

    public void answer(String line) {
        answers.println(harmless(line));
    }

    public void say(String line) {
        messages.println(harmless(line));
    }

    /** A name must not be able to send commands to a terminal, nor a non-breaking space foil a search of the output. */
    private static String harmless(String text) {
        return text.replace('\u00a0', ' ').replaceAll("[\\p{Cc}&&[^\n]]", "?");
    }
}
