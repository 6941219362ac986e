package vantage.app.harvest.export;

import java.util.Arrays;
import java.util.Optional;

/** What can be exported. */
public enum Parcel {
    /** The EDM of each public object and nothing else, as Europeana's sandbox and aggregators take it. */
    EUROPEANA("europeana.zip", "application/zip"),
    /** A BagIt bag of every approved object, public or not. */
    ARCHIVE("archive.zip", "application/zip"),
    /** Where every object stands, and the address of its model. */
    LIST("objects.csv", "text/csv;charset=UTF-8");

    private final String fileName;
    private final String mediaType;

    Parcel(String fileName, String mediaType) {
        this.fileName = fileName;
        this.mediaType = mediaType;
    }

    public static Optional<Parcel> named(String fileName) {
        return Arrays.stream(values())
                .filter(parcel -> parcel.fileName.equals(fileName))
                .findFirst();
    }

    public String fileName() {
        return fileName;
    }

    public String mediaType() {
        return mediaType;
    }
}
