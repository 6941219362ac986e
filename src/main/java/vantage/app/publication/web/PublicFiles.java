package vantage.app.publication.web;

import static vantage.app.publication.PublicAddresses.COLLECTION;
import static vantage.app.publication.PublicAddresses.MANIFEST;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.CrossOrigin;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import vantage.app.publication.Exhibit;
import vantage.app.publication.Format;
import vantage.app.publication.PublicAddresses;
import vantage.app.publication.Publications;
import vantage.app.storage.FileStore;
import vantage.app.web.Public;
import vantage.ontology.account.DigitalFile;

/** An object's models, pictures, records and manifest, which scripts on any site may read. None is found by its hash. */
@Public
@Controller
@CrossOrigin
@RequestMapping(COLLECTION + "/{key}")
final class PublicFiles {
    private static final MediaType MANIFEST_TYPE =
            MediaType.valueOf("application/ld+json;profile=\"" + Manifest.CONTEXT + "\"");

    private final Publications publications;
    private final FileStore store;

    PublicFiles(Publications publications, FileStore store) {
        this.publications = publications;
        this.store = store;
    }

    @GetMapping("/" + MANIFEST)
    ResponseEntity<Map<String, Object>> manifest(@PathVariable String key) {
        Exhibit exhibit = publications.exhibit(key).orElseThrow(CollectionPages::absent);
        var addresses = new PublicAddresses(publications.settings().publicAddress(), key);
        return ResponseEntity.ok().contentType(MANIFEST_TYPE).body(new Manifest(exhibit, addresses).json());
    }

    @GetMapping("/{name}")
    ResponseEntity<Resource> file(@PathVariable String key, @PathVariable String name) {
        return Format.named(name).map(format -> record(key, format)).orElseGet(() -> stored(key, name));
    }

    private ResponseEntity<Resource> record(String key, Format format) {
        String text = publications.record(key, format).orElseThrow(CollectionPages::absent);
        return named(key, format.fileName())
                .contentType(new MediaType(MediaType.valueOf(format.mediaType()), StandardCharsets.UTF_8))
                .body(new ByteArrayResource(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** A cache may keep a copy, but must ask before each use, so that a withdrawal takes effect at once. */
    private ResponseEntity<Resource> stored(String key, String name) {
        DigitalFile file = publications.files(key).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(CollectionPages::absent);
        return named(key, name)
                .contentType(MediaType.valueOf(file.mediaType()))
                .cacheControl(CacheControl.noCache())
                .eTag(file.sha256())
                .body(new FileSystemResource(store.pathOf(file.sha256())));
    }

    /** So that the downloads of two objects do not share a name. */
    private static ResponseEntity.BodyBuilder named(String key, String name) {
        var disposition = ContentDisposition.inline().filename(key + "-" + name).build();
        return ResponseEntity.ok().header(HttpHeaders.CONTENT_DISPOSITION, disposition.toString());
    }
}
