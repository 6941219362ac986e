package vantage.app.station;

import java.io.IOException;

/** A way in which a station gets its scans. For one thread. */
public abstract sealed class Duty implements AutoCloseable permits DrivenRig, WatchedFolder {
    /** Readies the scanner, and takes charge of the rig at the service. */
    abstract void join(Post post) throws Line.Lost, Line.Refused, InterruptedException;

    /** Asks for an order, and leaves any answer in the spool. Returns false if there was nothing to do. */
    abstract boolean attend(Post post) throws Line.Lost, Line.Refused, IOException, InterruptedException;

    @Override
    public abstract void close();
}
