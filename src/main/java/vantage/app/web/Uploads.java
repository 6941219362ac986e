package vantage.app.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.HandlerInterceptor;
import vantage.app.BadInputException;
import vantage.app.storage.DataFolder;

/** Streams the body of a request to disk, into a folder of its own that lasts as long as the request. */
@Component
final class Uploads implements HandlerInterceptor {
    private static final String FOLDER = Uploads.class.getName();
    private static final int LONGEST_NAME = 255;

    /** Left free on the disk, so that an upload cannot stop the database. */
    private static final long RESERVE_BYTES = 64L << 20;

    private final Path root;

    Uploads(DataFolder data) throws IOException {
        root = data.path().resolve("incoming");
        FileSystemUtils.deleteRecursively(root);
        Files.createDirectories(root);
    }

    Upload receive(HttpServletRequest request) throws IOException {
        String type = Objects.toString(request.getContentType(), "");
        if (type.startsWith("multipart/") || type.startsWith(MediaType.APPLICATION_FORM_URLENCODED_VALUE)) {
            throw new ResponseStatusException(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                    "Send the file itself as the body of the request, with the type application/octet-stream.");
        }
        String name = nameOf(request);
        // The store takes a copy of its own before this one goes.
        long room = (Files.getFileStore(root).getUsableSpace() - RESERVE_BYTES) / 2;
        checkSize(name, request.getContentLengthLong(), room);
        Path folder = Files.createTempDirectory(root, "");
        request.setAttribute(FOLDER, folder);
        Path file = folder.resolve(onDisk(name));
        long bytes = Files.copy(
                BoundedInputStream.builder()
                        .setInputStream(request.getInputStream())
                        .setMaxCount(Math.min(Upload.MOST_BYTES, room) + 1)
                        .get(),
                file);
        checkSize(name, bytes, room); // a body that comes in chunks has stated no length
        if (bytes == 0) {
            throw new BadInputException(name + " is empty. Check that it was saved whole, and send it again.");
        }
        return new Upload(name, file, bytes);
    }

    /** A reader names a file by its path, of which the sender knows only the end. */
    String withoutFolders(String message) {
        return message.replaceAll(Pattern.quote(root.toString()) + "[/\\\\]\\d+[/\\\\]", "");
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure)
            throws IOException {
        if (request.getAttribute(FOLDER) instanceof Path folder) {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private static String nameOf(HttpServletRequest request) {
        String given = Objects.toString(request.getParameter("name"), "");
        String name = FilenameUtils.getName(given.replaceAll("\\p{Cc}", "")).strip();
        if (name.matches("\\.*") || name.length() > LONGEST_NAME) {
            throw new BadInputException(
                    "Give the file's name, of at most " + LONGEST_NAME + " characters, in the parameter \"name\".");
        }
        return name;
    }

    /** Readers name the file in their messages, so it keeps as much of its name as any file system allows. */
    private static String onDisk(String name) {
        String safe = name.replaceAll("[<>:\"|?*]", "_");
        while (safe.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
            safe = safe.substring(safe.offsetByCodePoints(0, 1));
        }
        return safe;
    }

    private static void checkSize(String name, long bytes, long room) {
        if (bytes > Upload.MOST_BYTES) {
            throw new ResponseStatusException(
                    HttpStatus.CONTENT_TOO_LARGE, name + " is larger than 4 GiB, the most that one file may be.");
        }
        if (bytes > room) {
            throw new ResponseStatusException(
                    HttpStatus.INSUFFICIENT_STORAGE, "The service's disk has no room for " + name + ".");
        }
    }
}
