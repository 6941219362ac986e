package vantage.app.library.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.custody.LookUp;
import vantage.app.library.LibraryModel;
import vantage.app.library.Pictures;
import vantage.app.library.Searches;
import vantage.app.production.Entry;
import vantage.app.web.Allowed;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paging;
import vantage.app.web.Requests;
import vantage.app.web.Upload;

/** The gallery, and the pages that find similar shapes. No search runs inside a request: a page asks, and then polls. */
@Controller
@Allowed
final class LibraryPages {
    private final Exhibition exhibition;
    private final Searches searches;
    private final Pictures pictures;
    private final LookUp lookUp;

    LibraryPages(Exhibition exhibition, Searches searches, Pictures pictures, LookUp lookUp) {
        this.exhibition = exhibition;
        this.searches = searches;
        this.pictures = pictures;
        this.lookUp = lookUp;
    }

    @GetMapping("/library")
    ModelAndView gallery(@RequestParam(defaultValue = "") String type, Paging paging) {
        return new ModelAndView(
                "library/gallery",
                Map.of(
                        "tiles",
                        exhibition.gallery(type, paging),
                        "types",
                        exhibition.types(),
                        "empty",
                        exhibition.isEmpty()));
    }

    @GetMapping("/library/pictures")
    ResponseEntity<Resource> picture(@RequestParam String name) {
        return pictureOf(exhibition.model(name), pictures);
    }

    @GetMapping("/objects/{key}/similar")
    ModelAndView likeObject(@PathVariable ObjectKey key) {
        Entry object = lookUp.known(key.number());
        Optional<Searches.Subject> subject = exhibition.subjectOf(object);
        return new ModelAndView("library/object", Map.of("object", object, "searchable", subject.isPresent()))
                .addObject(
                        "outcome",
                        subject.flatMap(searches::find)
                                .map(exhibition::outcomeOf)
                                .orElse(null));
    }

    @Allowed(audited = false)
    @PostMapping("/objects/{key}/similar")
    ModelAndView searchWithObject(@PathVariable ObjectKey key) {
        return fragment(exhibition.outcomeOf(exhibition.searchWithObject(key.number())));
    }

    @GetMapping("/library/similar")
    ModelAndView likeModel(@RequestParam String name) {
        LibraryModel model = exhibition.model(name);
        return new ModelAndView("library/model", Map.of("tile", exhibition.tileOf(model)))
                .addObject(
                        "outcome",
                        searches.find(searches.subjectOf(model))
                                .map(exhibition::outcomeOf)
                                .orElse(null));
    }

    @Allowed(audited = false)
    @PostMapping("/library/similar")
    ModelAndView searchWithModel(@RequestParam String name) {
        return fragment(exhibition.outcomeOf(exhibition.searchWithModel(name)));
    }

    @PostMapping("/library/searches")
    String searchWithScan(Upload scan, @RequestParam(defaultValue = "false") boolean sherd) throws IOException {
        return "redirect:/library/searches/"
                + searches.begin(scan.path(), scan.name(), sherd).id();
    }

    @GetMapping("/library/searches/{id}")
    ModelAndView search(@PathVariable String id, HttpServletRequest request) {
        Outcome outcome = exhibition.outcomeOf(id);
        return Requests.isFromScript(request)
                ? fragment(outcome)
                : new ModelAndView("library/search", Map.of("outcome", outcome));
    }

    static ResponseEntity<Resource> pictureOf(LibraryModel model, Pictures pictures) {
        return ResponseEntity.ok()
                .contentType(MediaType.IMAGE_JPEG)
                .cacheControl(CacheControl.noCache().cachePrivate())
                .eTag(model.sha256())
                .body(new FileSystemResource(pictures.of(model)));
    }

    private static ModelAndView fragment(Outcome outcome) {
        return new ModelAndView("library/outcome", Map.of("outcome", outcome));
    }
}
