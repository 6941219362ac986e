package vantage.app.publication.web;

import static vantage.app.publication.PublicAddresses.COLLECTION;
import static vantage.app.publication.PublicAddresses.VIEWER;

import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.CrossOrigin;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;
import vantage.app.publication.Exhibit;
import vantage.app.publication.Format;
import vantage.app.publication.Publications;
import vantage.app.web.ContentPolicy;
import vantage.app.web.NotFoundException;
import vantage.app.web.Paging;
import vantage.app.web.Public;
import vantage.ontology.rdf.RdfFormat;

/** The public index, and each object's landing page and embeddable viewer. */
@Public
@Controller
@RequestMapping(COLLECTION)
final class CollectionPages {
    private final Publications publications;

    CollectionPages(Publications publications) {
        this.publications = publications;
    }

    @GetMapping({"", "/"})
    ModelAndView index(Paging paging) {
        var found = paging.holding(
                publications.search(paging.q(), paging.offset(), paging.size()), publications.matches(paging.q()));
        return new ModelAndView("publication/index", Map.of("found", found, "settings", publications.settings()));
    }

    /** An object's identifier answers a browser with its page, and a program with RDF. */
    @CrossOrigin
    @GetMapping("/{key}")
    Object object(
            @PathVariable String key,
            @RequestHeader(name = HttpHeaders.ACCEPT, defaultValue = MediaType.ALL_VALUE) String accept,
            HttpServletResponse response) {
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT);
        Optional<RdfFormat> wanted = Negotiation.rdfFor(accept);
        if (wanted.isEmpty()) {
            return view("publication/object", key);
        }
        String graph = wanted.get().write(record(key, Format.EDM), record(key, Format.PARADATA));
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.valueOf(wanted.get().mediaType()), StandardCharsets.UTF_8))
                .body(graph.getBytes(StandardCharsets.UTF_8));
    }

    @GetMapping("/{key}/" + VIEWER)
    ModelAndView viewer(@PathVariable String key, HttpServletResponse response) {
        ModelAndView page = view("publication/embedded", key);
        ContentPolicy.allowFraming(response);
        return page;
    }

    /** The same answer for an object that is kept back as for one that never existed. */
    static NotFoundException absent() {
        return new NotFoundException("There is no public object at this address.");
    }

    private ModelAndView view(String template, String key) {
        Exhibit exhibit = publications.exhibit(key).orElseThrow(CollectionPages::absent);
        return new ModelAndView(template, Map.of("exhibit", exhibit, "settings", publications.settings()));
    }

    private String record(String key, Format format) {
        return publications.record(key, format).orElseThrow(CollectionPages::absent);
    }
}
