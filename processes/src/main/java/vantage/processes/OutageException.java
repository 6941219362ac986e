package vantage.processes;

import java.io.IOException;

/** Something that every step needs is away or full for now. Its message is a sentence for a person. */
public final class OutageException extends IOException {
    public OutageException(String plainWords, Throwable cause) {
        super(plainWords, cause);
    }

    public OutageException(String plainWords) {
        super(plainWords);
    }

    public static OutageException ofFullDisk(IOException cause) {
        return new OutageException(Outages.FULL_DISK, cause);
    }
}
