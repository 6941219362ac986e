package vantage.app.erasure;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.capture.live.Sessions;
import vantage.app.capture.live.Sketches;
import vantage.app.erasure.Item.Kind;
import vantage.app.files.Sha256;
import vantage.app.library.LibraryModel;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.publication.Holdings;
import vantage.app.storage.Claims;
import vantage.app.storage.DataFolder;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.processes.Position;
import vantage.processes.Standing;
import vantage.processes.Workflow;

/** Works out what an erasure would do, in its object and beyond, and whether it may be done now. It changes nothing. */
@Component
final class Planner {
    private static final int MOST_OWNERS_NAMED = 10;

    private final Belongings belongings;
    private final Contents contents;
    private final Claims claims;
    private final Directory directory;
    private final Workflow workflow;
    private final Sessions sessions;
    private final Holdings holdings;
    private final vantage.app.library.Holdings library;
    private final Path data;

    Planner(
            Belongings belongings,
            Contents contents,
            JdbcClient sql,
            Directory directory,
            Workflow workflow,
            Sessions sessions,
            Holdings holdings,
            vantage.app.library.Holdings library,
            DataFolder data) {
        this.belongings = belongings;
        this.contents = contents;
        this.directory = directory;
        this.workflow = workflow;
        this.sessions = sessions;
        this.holdings = holdings;
        this.library = library;
        this.data = data.path();
        claims = new Claims(sql);
    }

    Reach reach(Entry object, Set<String> picked) {
        if (picked.isEmpty()) {
            throw new BadInputException("Pick the files to erase.");
        }
        List<Run> runs = belongings.runs(object);
        if (runs.stream().map(Run::id).anyMatch(this::isComputed) || isBeingCaptured(object.number())) {
            throw new BadInputException(object.number()
                    + " is being captured, processed or published just now. Erase its files when that has ended.");
        }
        return new Reach(
                object.number(),
                contents.withStrays(belongings.originals(object.number(), runs), picked),
                runs,
                picked,
                contents::membersOf);
    }

    Plan plan(String number, Reach reach) {
        refuseWhileTwinsAreComputed(number, reach);
        Map<String, SortedSet<String>> owners =
                claims.ownersOf(reach.files().stream().map(Item::sha256).toList());
        List<Item> files = new ArrayList<>();
        for (Item file : reach.files()) {
            List<String> keepers = owners.getOrDefault(file.sha256(), new TreeSet<>()).stream()
                    .filter(owner -> !owner.equals(number) || reach.isNeeded(file.sha256()))
                    .toList();
            files.add(new Item(file.kind(), file.name(), file.sha256(), file.bytes(), named(keepers)));
        }
        List<String> ended = reach.ended();
        String approved = holdings.of(number).digitisationId();
        boolean withdraws = approved != null && ended.contains(approved);
        files.addAll(surfaces(number, reach, withdraws));
        files.addAll(sketches(number, reach));
        String seal = Sha256.of(List.of(number, files, ended, withdraws).toString());
        return new Plan(number, files, ended, withdraws, reach.originalsLeft(), seal);
    }

    /** A step stores its files before its receipt claims them, and the same scans give the same files. */
    private void refuseWhileTwinsAreComputed(String number, Reach reach) {
        Stream<String> used = reach.steps().stream()
                .flatMap(Run.Step::files)
                .filter(Run::isOriginal)
                .map(DigitalFile::sha256);
        claims.ownersOf(Stream.concat(reach.sources().stream(), used).collect(Collectors.toSet())).values().stream()
                .flatMap(Collection::stream)
                .distinct()
                .filter(owner -> !owner.equals(number))
                .flatMap(owner -> directory.find(owner).stream())
                .filter(twin -> twin.status().isBusy())
                .findFirst()
                .ifPresent(twin -> {
                    throw new BadInputException(twin.number() + " has some of the same files as " + number
                            + ", and is being processed just now. Erase them when that has ended.");
                });
    }

    /** The library has only the latest approved surface, but backups have the earlier ones too. */
    private List<Item> surfaces(String number, Reach reach, boolean withdraws) {
        List<DigitalFile> made =
                reach.steps().stream().flatMap(step -> step.outputs().stream()).toList();
        boolean approved = made.stream().anyMatch(file -> file.role() == Role.DOWNLOAD);
        Set<String> disowned = reach.disowned();
        Stream<String> earlier = made.stream()
                .filter(file -> approved && file.role() == Role.MASTER && disowned.contains(file.sha256()))
                .flatMap(master -> contents.surfaceOf(master).stream());
        Stream<String> held = library.find(number).filter(model -> withdraws).map(LibraryModel::sha256).stream();
        return Stream.concat(held, earlier)
                .distinct()
                .map(sha256 ->
                        new Item(Kind.LIBRARY, number, sha256, 0, namesInTheLibrary(sha256, withdraws ? number : "")))
                .toList();
    }

    private @Nullable String namesInTheLibrary(String sha256, String leaving) {
        return named(library.models().stream()
                .filter(model -> model.sha256().equals(sha256) && !model.name().equals(LibraryModel.tidy(leaving)))
                .map(LibraryModel::name)
                .toList());
    }

    private List<Item> sketches(String number, Reach reach) {
        return belongings.capturesOf(number, reach.sources()).stream()
                .map(Sketches::placeOf)
                .filter(place -> Files.exists(data.resolve(place)))
                .map(place -> new Item(
                        Kind.SKETCH,
                        place,
                        Sha256.of(data.resolve(place)),
                        data.resolve(place).toFile().length(),
                        null))
                .toList();
    }

    private boolean isComputed(String id) {
        return workflow.position(id)
                .map(Position::standing)
                .filter(standing -> standing == Standing.COMPUTING || standing == Standing.PUBLISHING)
                .isPresent();
    }

    private boolean isBeingCaptured(String number) {
        return sessions.latestOf(number)
                .filter(session -> session.outcome() == null)
                .isPresent();
    }

    private static @Nullable String named(List<String> owners) {
        String first = owners.stream().limit(MOST_OWNERS_NAMED).collect(Collectors.joining(", "));
        return owners.isEmpty() ? null : owners.size() > MOST_OWNERS_NAMED ? first + " and others" : first;
    }
}
