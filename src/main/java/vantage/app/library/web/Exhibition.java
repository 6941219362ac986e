package vantage.app.library.web;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.custody.LookUp;
import vantage.app.library.Holdings;
import vantage.app.library.LibraryModel;
import vantage.app.library.Search;
import vantage.app.library.Searches;
import vantage.app.pipeline.bench.Results;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Production;
import vantage.app.web.NotFoundException;
import vantage.app.web.ObjectKey;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.app.web.Tab;
import vantage.sensor.read.ScanFiles;

/** Joins the library's models to the objects whose numbers they bear, for pages and programs alike. */
@Component
final class Exhibition {
    private final Holdings holdings;
    private final Searches searches;
    private final Directory directory;
    private final Production production;
    private final LookUp lookUp;

    Exhibition(Holdings holdings, Searches searches, Directory directory, Production production, LookUp lookUp) {
        this.holdings = holdings;
        this.searches = searches;
        this.directory = directory;
        this.production = production;
        this.lookUp = lookUp;
    }

    /** In order of name. The search looks at names, types and titles; an empty type is any. */
    Paged<Tile> gallery(String type, Paging paging) {
        Set<String> titled = paging.q().isEmpty()
                ? Set.of()
                : directory.search(new Filter(paging.q(), Set.of(), null)).stream()
                        .map(Entry::number)
                        .collect(Collectors.toSet());
        return paging.cut(holdings.models().stream()
                        .filter(model -> type.isEmpty() || type.equals(model.type()))
                        .filter(model -> paging.finds(model.name(), model.type()) || titled.contains(model.name()))
                        .toList())
                .map(this::tileOf);
    }

    /** Those that some model has, in order. */
    List<String> types() {
        return holdings.models().stream()
                .map(LibraryModel::type)
                .filter(type -> !type.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    boolean isEmpty() {
        return holdings.models().isEmpty();
    }

    /** An object's own picture has its colours, and stands as it did when it was scanned. */
    Tile tileOf(LibraryModel model) {
        Optional<Entry> object = lookUp.listed(model.name());
        String name = "?name=" + URLEncoder.encode(model.name(), StandardCharsets.UTF_8);
        return new Tile(
                model.name(),
                object.map(Entry::title).orElse(""),
                model.type(),
                object.filter(entry -> entry.status().hasModel())
                        .map(entry -> ObjectKey.ofNumber(entry.number()).path() + "/files/" + Results.THUMBNAIL)
                        .orElse("/library/pictures" + name),
                object.map(entry -> Tab.SIMILAR.pathOf(entry.number())).orElse("/library/similar" + name));
    }

    LibraryModel model(String name) {
        return holdings.find(name)
                .orElseThrow(() -> new NotFoundException("The library has no model named " + name + "."));
    }

    /** Its current model or, while it has none, the one that it has in the library. */
    Optional<Searches.Subject> subjectOf(Entry object) {
        Optional<Path> master =
                object.status().hasModel() ? production.file(object.digitisation(), Results.MASTER) : Optional.empty();
        return master.map(file -> new Searches.Subject(
                        object.number(),
                        file.toString(),
                        () -> ScanFiles.read(file, Results.MASTER).mesh()))
                .or(() -> holdings.find(object.number()).map(searches::subjectOf));
    }

    Search searchWithObject(String number) {
        return searches.begin(subjectOf(lookUp.known(number))
                .orElseThrow(() ->
                        new BadInputException(number + " has no model yet. Search with one of its scans instead.")));
    }

    Search searchWithModel(String name) {
        return searches.begin(searches.subjectOf(model(name)));
    }

    Outcome outcomeOf(String id) {
        return outcomeOf(searches.find(id)
                .orElseThrow(
                        () -> new NotFoundException("This search is no longer kept. Search again from the library.")));
    }

    Outcome outcomeOf(Search search) {
        Search.Findings findings = search.findings();
        return new Outcome(
                search.id(),
                search.subject(),
                search.waits(),
                search.problem(),
                findings == null ? null : findings.verdict(),
                findings == null
                        ? List.of()
                        : findings.matches().stream()
                                .map(match ->
                                        new Outcome.Placing(tileOf(match.model()), match.score(), match.resemblance()))
                                .toList());
    }
}
