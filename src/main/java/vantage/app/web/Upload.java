package vantage.app.web;

import java.nio.file.Path;

/**
 * A file that came as the body of a request, named by the parameter {@code name}. A handler may take one as an argument.
 *
 * @param name as its sender had it, without any folder
 * @param path has the name's extension, and is deleted when the request ends: store the file or move it before then
 */
public record Upload(String name, Path path, long bytes) {
    public static final long MOST_BYTES = 4L << 30;
}
