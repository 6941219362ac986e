package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.production.Chronicle;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Production;
import vantage.app.production.Status;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Role;

@RestController
@Allowed
@RequestMapping("/api/objects")
@Tag(name = "Objects")
final class ObjectApi {
    private final Finder finder;
    private final Directory directory;
    private final Chronicle chronicle;
    private final Production production;

    record Retry(List<String> numbers) {}

    record Retried(int retried) {}

    ObjectApi(Finder finder, Directory directory, Chronicle chronicle, Production production) {
        this.finder = finder;
        this.directory = directory;
        this.chronicle = chronicle;
        this.production = production;
    }

    @GetMapping
    @Operation(summary = "Objects in the order of their numbers, with where each stands")
    Paged<Entry> objects(
            Paging paging,
            @RequestParam(defaultValue = "") Set<Status> status,
            @RequestParam(defaultValue = "") String campaign) {
        return paging.cut(directory.search(new Filter(paging.q(), status, campaign)));
    }

    @Allowed({Role.MANAGER, Role.TECHNICIAN, Role.ADMINISTRATOR})
    @PostMapping("/retries")
    @Operation(summary = "Try the failed steps of these objects again")
    Retried retrySteps(@RequestBody Retry retry, Caller caller) {
        return new Retried(production.retry(retry.numbers(), caller.name()));
    }

    @GetMapping("/{key}")
    @Operation(summary = "Where an object stands, its route, and the progress of a running step")
    Chronicle.Now object(@PathVariable ObjectKey key) {
        return chronicle.now(finder.object(key));
    }

    @GetMapping(path = "/{key}/diagram", produces = "application/xml;charset=UTF-8")
    @Operation(summary = "The BPMN in which its current digitisation runs")
    String diagram(@PathVariable ObjectKey key) {
        return chronicle.diagram(finder.digitisation(key, null));
    }

    @GetMapping("/{key}/digitisations")
    @Operation(summary = "Its digitisations, the latest first")
    List<Chronicle.Edition> digitisations(@PathVariable ObjectKey key) {
        return chronicle.editions(finder.object(key));
    }

    @GetMapping("/{key}/history")
    @Operation(summary = "The steps, figures, decisions, deeds and files of a digitisation, by default the current one")
    Chronicle.Story history(
            @PathVariable ObjectKey key, @RequestParam(required = false) @Nullable String digitisation, Caller caller) {
        return chronicle.story(finder.digitisation(key, digitisation), caller.is(Role.MANAGER));
    }
}
