package vantage.app.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.IOUtils;

/** The hash by which content is known, as 64 lower-case hexadecimal digits. */
public final class Sha256 {
    private static final int BYTES_AT_A_TIME = 1 << 16;

    private Sha256() {}

    public static String of(Path file) {
        return of(out -> {
            try (InputStream bytes = Files.newInputStream(file)) {
                IOUtils.copy(bytes, out, BYTES_AT_A_TIME);
            }
        });
    }

    public static String of(Content content) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (OutputStream bytes = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
            content.writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    public static String of(String text) {
        return DigestUtils.sha256Hex(text);
    }
}
