package vantage.app.cli;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import vantage.app.cli.frame.Failures;

/**
 * Ends the process when a thread dies for want of memory. A pool's thread that cannot even record its failure would
 * otherwise leave the command waiting for ever. The heap may be full, so all that this needs is made beforehand.
 */
final class LastResort implements Thread.UncaughtExceptionHandler {
    private static final int RESERVE_BYTES = 2 << 20;

    private final byte[] lastWords = (Failures.outOfMemory() + "\n").getBytes(StandardCharsets.US_ASCII);
    private final PrintStream messages;
    private final Runnable halt;

    /** Given up at the first failure, since even linking the code below takes some memory. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

    LastResort(PrintStream messages, Runnable halt) {
        this.messages = messages;
        this.halt = halt;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        reserve = null;
        if (failure instanceof OutOfMemoryError) {
            try {
                messages.write(lastWords, 0, lastWords.length);
            } finally {
                halt.run();
            }
        } else if (thread.getName().equals("main")) {
            messages.println("Vantage could not start, which is our fault: " + failure);
        }
        // Any other failure of a background thread that matters comes up again in the command, which reports it.
    }
}
