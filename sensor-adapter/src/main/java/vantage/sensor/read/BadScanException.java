package vantage.sensor.read;

/** A file that cannot be read as a scan. The message names the file, the place, the cause and what to do. */
public final class BadScanException extends RuntimeException {
    static final String EXPORT_AGAIN = "Export the scan again from the program that made it.";
    static final String COPY_AGAIN = "It was probably cut off while being saved or copied. Copy or export it again.";
    static final String NOT_CONVERTED = "Export the scan again; changing a file's name does not convert it.";

    public BadScanException(String place, String cause, String remedy) {
        super(place + ": " + cause + ". " + remedy);
    }
}
