package vantage.app.harvest.export;

import gov.loc.repository.bagit.domain.Manifest;
import gov.loc.repository.bagit.domain.Metadata;
import gov.loc.repository.bagit.domain.Version;
import gov.loc.repository.bagit.hash.StandardSupportedAlgorithms;
import gov.loc.repository.bagit.writer.BagitFileWriter;
import gov.loc.repository.bagit.writer.ManifestWriter;
import gov.loc.repository.bagit.writer.MetadataWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.springframework.util.FileSystemUtils;
import vantage.app.Software;
import vantage.app.files.Content;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;

/** A BagIt bag as one folder in a ZIP. The payload streams through, so it needs no room on our disk; the library writes the tags. */
final class Bag implements AutoCloseable {
    private static final String FOLDER = "archive/";
    private static final Version VERSION = new Version(1, 0);

    private final ZipOutputStream zip;
    private final Path tags = Files.createTempDirectory("vantage-bag");
    private final Manifest payload = new Manifest(StandardSupportedAlgorithms.SHA256);
    private long bytes;

    Bag(ZipOutputStream zip) throws IOException {
        this.zip = zip;
    }

    /** Returns the SHA-256 of what went in. */
    String add(String path, Content content) throws IOException {
        var entry = new ZipEntry(FOLDER + "data/" + path);
        MessageDigest digest = DigestUtils.getSha256Digest();
        zip.putNextEntry(entry);
        content.writeTo(new DigestOutputStream(CloseShieldOutputStream.wrap(zip), digest));
        zip.closeEntry();
        bytes += entry.getSize();
        String sha256 = HexFormat.of().formatHex(digest.digest());
        payload.getFileToChecksumMap().put(tags.resolve("data").resolve(path), sha256);
        return sha256;
    }

    void finish(String institution) throws IOException {
        var about = new Metadata();
        about.add("Source-Organization", institution.replaceAll("\\R", " "));
        about.add("Bagging-Date", LocalDate.now(ZoneOffset.UTC).toString());
        about.add("Bag-Software-Agent", Software.NAME_AND_VERSION);
        about.upsertPayloadOxum(bytes + "." + payload.getFileToChecksumMap().size());
        BagitFileWriter.writeBagitFile(VERSION, StandardCharsets.UTF_8, tags);
        MetadataWriter.writeBagMetadata(about, VERSION, tags, StandardCharsets.UTF_8);
        ManifestWriter.writePayloadManifests(Set.of(payload), tags, tags, StandardCharsets.UTF_8);

        var ofTags = new Manifest(StandardSupportedAlgorithms.SHA256);
        Folders.visibleEntries(tags)
                .forEach(tag -> ofTags.getFileToChecksumMap().put(tag, Sha256.of(tag)));
        ManifestWriter.writeTagManifests(Set.of(ofTags), tags, tags, StandardCharsets.UTF_8);
        for (Path tag : Folders.visibleEntries(tags)) {
            zip.putNextEntry(new ZipEntry(FOLDER + Folders.nameOf(tag)));
            Files.copy(tag, zip);
        }
    }

    @Override
    public void close() throws IOException {
        FileSystemUtils.deleteRecursively(tags);
    }
}
