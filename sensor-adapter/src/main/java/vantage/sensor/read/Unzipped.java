package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;

/** The members of a ZIP, in a temporary folder until this is closed. The ZIP has no say in where they are put. */
public final class Unzipped implements Closeable {
    private static final int MOST_MEMBERS = 10_000;
    private static final int LONGEST_NAME = 100;

    /** Text scans shrink to about a quarter, and ones that are nearly all missed rays to a hundredth. */
    private static final int MOST_GROWTH = 200;

    private static final long ALWAYS_ALLOWED = 16 << 20;
    private static final Pattern HIDDEN = Pattern.compile("(?i)(^|/)(\\.|__MACOSX/|Thumbs\\.db$|desktop\\.ini$)");
    private static final String PACK_AGAIN =
            "Pack the scans into a new ZIP with no password, or hand them over unpacked.";

    private final String name;
    private final Path folder;
    private final NavigableMap<String, Path> files = new TreeMap<>();

    private Unzipped(String name, Path folder) {
        this.name = name;
        this.folder = folder;
    }

    public static boolean isZip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Refuses a ZIP that explodes or escapes its folder, before it writes anything. */
    public static Unzipped of(Path file, String name) {
        try (ZipFile zip = open(file)) {
            Map<String, ZipEntry> members = membersOf(zip, name);
            checkSize(members, Files.size(file), name);
            var unzipped = new Unzipped(name, Files.createTempDirectory("vantage-zip"));
            try {
                unzipped.unpack(zip, members);
            } catch (IOException e) {
                unzipped.close();
                throw e;
            }
            return unzipped;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadScanException(name, "the ZIP cannot be unpacked (" + e.getMessage() + ")", PACK_AGAIN);
        }
    }

    /** Writes out one member of a ZIP, byte for byte. */
    public static void copy(Path file, String place, OutputStream out) throws IOException {
        try (ZipFile zip = open(file)) {
            Map<String, ZipEntry> members = membersOf(zip, String.valueOf(file.getFileName()));
            ZipEntry member = Upload.meant(place, members.keySet())
                    .map(members::get)
                    .orElseThrow(() -> new ZipException(place + " is missing"));
            copy(zip, member, out);
        }
    }

    /** In order of name, each called after the ZIP, as in {@code views.zip/pot/front.ply}. */
    public List<Source> members() {
        Upload upload = place -> Upload.meant(place, files.keySet()).map(files::get);
        return files.entrySet().stream()
                .map(file -> new Source(file.getValue(), name + "/" + file.getKey(), file.getKey(), upload))
                .toList();
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    private void unpack(ZipFile zip, Map<String, ZipEntry> members) throws IOException {
        for (Map.Entry<String, ZipEntry> member : members.entrySet()) {
            String harmless = Source.lastPart(member.getKey()).replaceAll("[^\\w.]", "_");
            Path file = Files.createDirectory(folder.resolve(Integer.toString(files.size())))
                    .resolve(harmless.substring(0, Math.min(harmless.length(), LONGEST_NAME)));
            try (OutputStream out = Files.newOutputStream(file)) {
                copy(zip, member.getValue(), out);
            }
            files.put(member.getKey(), file);
        }
    }

    /** Names are in UTF-8 from macOS and in the DOS code page from Windows, and neither says so. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private static Map<String, ZipEntry> membersOf(ZipFile zip, String name) {
        if (zip.size() > MOST_MEMBERS) {
            throw new BadScanException(name, "the ZIP holds over 10,000 files", "Pack one object at a time.");
        }
        Map<String, ZipEntry> members = new TreeMap<>();
        zip.stream().forEach(entry -> {
            String where = name + ", member " + Fields.quoted(entry.getName());
            String place = Source.placeOf("", entry.getName())
                    .filter(path -> path.chars().noneMatch(Character::isISOControl))
                    .orElseThrow(() -> new BadScanException(where, "its name is no place inside the ZIP", PACK_AGAIN));
            boolean visible = !entry.isDirectory() && !HIDDEN.matcher(place).find();
            if (visible && members.put(place, entry) != null) {
                throw new BadScanException(where, "two files have this name", PACK_AGAIN);
            }
        });
        return members;
    }

    private static void checkSize(Map<String, ZipEntry> members, long packed, String name) {
        long room = Math.max(ALWAYS_ALLOWED, MOST_GROWTH * packed);
        for (ZipEntry member : members.values()) {
            if (member.getSize() < 0 || member.getSize() > room) {
                throw new BadScanException(
                        name + ", member " + Fields.quoted(member.getName()),
                        "the ZIP would unpack to over " + MOST_GROWTH + " times its size, which scans do not",
                        "If they are scans, hand them over unpacked.");
            }
            room -= member.getSize();
        }
    }

    /** ZipFile holds a member neither to its stated size nor to its checksum. */
    private static void copy(ZipFile zip, ZipEntry member, OutputStream out) throws IOException {
        try (var in = new CheckedInputStream(zip.getInputStream(member), new CRC32())) {
            long copied = IOUtils.copyLarge(in, out, 0, member.getSize());
            if (copied != member.getSize() || in.read() >= 0 || in.getChecksum().getValue() != member.getCrc()) {
                throw new ZipException(Fields.quoted(member.getName()) + " is not what the ZIP says that it is");
            }
        }
    }
}
