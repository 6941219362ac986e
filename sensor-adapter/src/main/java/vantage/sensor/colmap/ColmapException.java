package vantage.sensor.colmap;

/** COLMAP is missing, or broke down. The message is whole sentences that say what to do. */
public final class ColmapException extends RuntimeException {
    public ColmapException(String message) {
        super(message);
    }

    ColmapException(String message, Throwable cause) {
        super(message, cause);
    }
}
