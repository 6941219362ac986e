package vantage.engine.image;

import boofcv.concurrency.BoofConcurrency;

/** BoofCV hands its loops to a pool of its own. Our workers can wait on that pool for ever, so it must not be used. */
public final class BoofThreads {
    private BoofThreads() {}

    /** Call it as a class that uses BoofCV's operations is initialised. */
    public static void forbid() {
        BoofConcurrency.USE_CONCURRENT = false;
    }
}
