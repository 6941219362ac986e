package vantage.app.erasure;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.erasure.Item.Kind;
import vantage.ontology.account.DigitalFile;

/** How far an erasure reaches within its object: from the picked files to all that came of them. */
final class Reach {
    /** Notes up to this size hold settings and counts, and no shape. Unrelated objects make the same ones all the time. */
    private static final int LONGEST_NOTE_BYTES = 512;

    private static final Pattern IN_A_ZIP = Pattern.compile("(?is).*\\.zip/.*");

    private final List<Original> originals;
    private final List<Run> runs;
    private final Map<String, Item> files = new LinkedHashMap<>();

    /** The originals that go, with the members of their ZIPs. */
    private final Set<String> sources;

    private final List<Run.Step> steps;

    /** Files that were reached, and that the object needs for something else. */
    private final Set<String> needed = new HashSet<>();

    Reach(
            String number,
            List<Original> originals,
            List<Run> runs,
            Set<String> picked,
            Function<Original, Set<String>> membersOf) {
        this.originals = originals;
        this.runs = runs;
        originals.stream().filter(file -> picked.contains(file.sha256())).forEach(file -> add(Kind.PICKED, file));
        if (files.size() < picked.size()) {
            throw new BadInputException("One of these files is not among those of " + number
                    + ". It may have been erased already. Pick the files again.");
        }
        unpack(picked, membersOf);
        sources = files.keySet().stream().filter(file -> !needed.contains(file)).collect(Collectors.toSet());
        steps = runs.stream().flatMap(run -> run.stepsFrom(sources).stream()).toList();
        addWhatWasMade();
    }

    /** None is marked as kept. */
    List<Item> files() {
        return List.copyOf(files.values());
    }

    Set<String> sources() {
        return sources;
    }

    /** Those that took in a source, or followed one that did. */
    List<Run.Step> steps() {
        return steps;
    }

    /** Whether a file that was reached is also an original that nobody picked, or the result of other steps. */
    boolean isNeeded(String sha256) {
        return needed.contains(sha256);
    }

    /** The hashes of the files to which the object loses its claim. */
    Set<String> disowned() {
        return files.keySet().stream()
                .filter(file -> sources.contains(file) || !needed.contains(file))
                .collect(Collectors.toSet());
    }

    /** The ids of the digitisations that cannot go on, or stand as they are. */
    List<String> ended() {
        return runs.stream().filter(run -> run.restsOn(sources)).map(Run::id).toList();
    }

    int originalsLeft() {
        Set<String> disowned = disowned();
        return (int) originals.stream()
                .map(Original::sha256)
                .distinct()
                .filter(file -> !disowned.contains(file))
                .count();
    }

    /** A member of a picked ZIP goes with it, unless it also came loose or in a ZIP that stays. */
    private void unpack(Set<String> picked, Function<Original, Set<String>> membersOf) {
        Set<String> unpacked = new HashSet<>();
        Set<String> staying = new HashSet<>();
        for (Original file : originals) {
            Set<String> members = membersOf.apply(file);
            if (picked.contains(file.sha256())) {
                unpacked.addAll(members);
                continue;
            }
            for (Item inside : files.values()) {
                if (members.contains(inside.sha256())) {
                    throw new BadInputException(
                            inside.name() + " is also inside " + file.name() + ", which would keep a copy."
                                    + " Pick that ZIP too, and afterwards upload its other files again.");
                }
            }
            staying.addAll(members);
            if (!IN_A_ZIP.matcher(file.name()).matches()) {
                staying.add(file.sha256());
            }
        }
        originals.stream().filter(file -> unpacked.contains(file.sha256())).forEach(file -> add(Kind.UNPACKED, file));
        unpacked.stream().filter(staying::contains).forEach(needed::add);
    }

    /** A result from other software is an upload too, but was made from the scans. Any other upload is an original. */
    private void addWhatWasMade() {
        Set<String> ofOtherSteps =
                hashes(allSteps().filter(step -> !steps.contains(step)).flatMap(Run.Step::files));
        Set<String> outputs = hashes(allSteps().flatMap(step -> step.outputs().stream()));
        sources.stream().filter(ofOtherSteps::contains).forEach(needed::add);
        steps.stream()
                .flatMap(Run.Step::files)
                .filter(file -> !Run.isOriginal(file) && !isNote(file) && !ofOtherSteps.contains(file.sha256()))
                .forEach(file -> files.putIfAbsent(
                        file.sha256(), new Item(Kind.MADE, file.name(), file.sha256(), file.bytes(), null)));
        originals.stream()
                .map(Original::sha256)
                .filter(file -> outputs.contains(file) && !sources.contains(file))
                .forEach(needed::add);
    }

    private void add(Kind kind, Original file) {
        files.putIfAbsent(file.sha256(), new Item(kind, file.name(), file.sha256(), file.bytes(), null));
    }

    private Stream<Run.Step> allSteps() {
        return runs.stream().flatMap(run -> run.steps().stream());
    }

    /** The account of a guided capture tells of views and rulings, and still serves the scans that are left. */
    private static boolean isNote(DigitalFile file) {
        return file.role() == DigitalFile.Role.INTERMEDIATE
                && file.name().endsWith(".json")
                && (file.bytes() <= LONGEST_NOTE_BYTES || file.name().equals(Run.CAPTURE));
    }

    private static Set<String> hashes(Stream<DigitalFile> files) {
        return files.map(DigitalFile::sha256).collect(Collectors.toSet());
    }
}
