package vantage.app.library.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.library.Pictures;
import vantage.app.library.Searches;
import vantage.app.web.Allowed;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Upload;

@RestController
@Allowed
@RequestMapping("/api")
@Tag(name = "Library")
final class LibraryApi {
    private final Exhibition exhibition;
    private final Searches searches;
    private final Pictures pictures;

    LibraryApi(Exhibition exhibition, Searches searches, Pictures pictures) {
        this.exhibition = exhibition;
        this.searches = searches;
        this.pictures = pictures;
    }

    @GetMapping("/library")
    @Operation(summary = "The library's models, in order of name")
    Paged<Tile> models(@RequestParam(defaultValue = "") String type, Paging paging) {
        return exhibition.gallery(type, paging);
    }

    @GetMapping("/library/pictures")
    @Operation(summary = "A picture of a model's measured surface")
    ResponseEntity<Resource> picture(@RequestParam String name) {
        return LibraryPages.pictureOf(exhibition.model(name), pictures);
    }

    @PostMapping("/objects/{key}/similar")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Begin a search with an object's model")
    Outcome searchWithObject(@PathVariable ObjectKey key) {
        return exhibition.outcomeOf(exhibition.searchWithObject(key.number()));
    }

    @PostMapping("/library/similar")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Begin a search with one of the library's models")
    Outcome searchWithModel(@RequestParam String name) {
        return exhibition.outcomeOf(exhibition.searchWithModel(name));
    }

    @PostMapping("/library/searches")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary = "Begin a search with a scan, sherd, model, drawing or wireframe, of at most "
                    + Searches.MOST_MEGABYTES + " MB")
    Outcome searchWithScan(Upload scan, @RequestParam(defaultValue = "false") boolean sherd) throws IOException {
        return exhibition.outcomeOf(searches.begin(scan.path(), scan.name(), sherd));
    }

    @GetMapping("/library/searches/{id}")
    @Operation(summary = "How a search stands. Ask again while it is waiting")
    Outcome search(@PathVariable String id) {
        return exhibition.outcomeOf(id);
    }
}
