package vantage.app.intake;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.photogrammetry.KnownDistance;
import vantage.engine.work.Workers;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.FrameRole;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.Upload;

/**
 * Finds every fault of an object's files that can be found by reading them, before any engine has to start. It changes
 * none of them. Each way in throws a {@link BadInputException} if no model can be made.
 */
public final class Intake {
    private static final int MOST_SCANS = 1000;
    private static final String TYPE_THE_UNITS =
            "Add a line such as \"units: mm\" to object.yaml there, or give --units (mm, cm, m or in).";

    private final Arrivals arrivals;
    private final String place;
    private final String howToGiveUnits;

    private Intake(Arrivals arrivals, String place, String howToGiveUnits) {
        this.arrivals = arrivals;
        this.place = place;
        this.howToGiveUnits = howToGiveUnits;
    }

    /**
     * Reads an object's folder, or a ZIP of it.
     *
     * @param options win over the folder's own description
     * @param isDataFolder tells which folders inside it are ours, and need no remark
     */
    public static Submission of(Path folder, Description options, Predicate<Path> isDataFolder, Workers workers) {
        Description typed = options.checkedAsOptions();
        return take(
                arrivals -> FolderContents.addTo(arrivals, folder, isDataFolder),
                folder.toString(),
                TYPE_THE_UNITS,
                typed,
                workers);
    }

    /** The same for files that came through a page, whose sender knows of no folder and no option. */
    public static Submission ofUpload(Path folder, Description chosen, Workers workers) {
        return take(
                arrivals -> FolderContents.addTo(arrivals, folder, inner -> false),
                "the upload",
                "Choose the units.",
                chosen,
                workers);
    }

    /** Reads one match in a folder of finished meshes, with the {@code object.yaml} that lies beside it, if one does. */
    public static Submission ofMesh(Path folder, FinishedMeshes.Match match, Description common, Workers workers) {
        Path file = folder.resolve(match.file());
        Path description = file.resolveSibling("object.yaml");
        Description numbered = common.checkedAsOptions().overriddenBy(new Description(Map.of(Key.ID, match.number())));
        return take(
                arrivals -> {
                    arrivals.add(new Source(file, match.file(), match.file(), Upload.ofFolder(folder)));
                    if (Files.isRegularFile(description)
                            && arrivals.descriptions().isEmpty()) {
                        arrivals.add(Source.of(description, "object.yaml"));
                    }
                },
                match.file(),
                "State the units for the whole folder.",
                numbered,
                workers);
    }

    /** Refuses more scans than any one object has. */
    public static void checkCount(int scans) {
        if (scans > MOST_SCANS) {
            throw new BadInputException("There are " + scans + " scans, and one object may have at most " + MOST_SCANS
                    + ". Give the scans of one object at a time.");
        }
    }

    private static Submission take(
            Consumer<Arrivals> gather, String place, String howToGiveUnits, Description options, Workers workers) {
        try (var arrivals = new Arrivals()) {
            gather.accept(arrivals);
            return new Intake(arrivals, place, howToGiveUnits).submission(options, workers);
        } catch (BadScanException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    private Submission submission(Description options, Workers workers) {
        boolean scanned = !arrivals.scans().isEmpty();
        boolean filmed = arrivals.has(FrameRole.DEPTH);
        Shoot shoot = scanned || filmed ? Shoot.NONE : Shoot.among(arrivals.loose(), List.of());
        if (!scanned && !filmed && shoot.pictures().size() < 2) {
            throw refusal("There are no scans in " + place + ". Put the object's scans there, as files ending in "
                    + String.join(", ", ScanFiles.endings()) + ", or as a ZIP of such files."
                    + " Photographs serve too, if there are several, as JPEG, PNG or TIFF.");
        }
        checkCount(arrivals.scans().size());
        Description description = describe().withTechniqueAsMethod().overriddenBy(options.withTechniqueAsMethod());
        checkKnownDistance(description);
        String typed = description.get(Key.UNITS);
        Units given = typed == null ? null : Units.typedAs(typed, Key.UNITS.spelling());
        if (scanned) {
            return ofScans(description, given, workers);
        }
        Units units = given == null ? Units.MILLIMETRES : given;
        if (filmed) {
            return FrameTrial.submission(arrivals, description, units, workers);
        }
        shoot.checkTechnique(description);
        return complete(new Submission(description, units, List.of(), List.of()), shoot, workers);
    }

    /** A lone file with triangles has been made into a surface already, and to merge it again could only harm it. */
    private Submission ofScans(Description description, @Nullable Units given, Workers workers) {
        List<Arrival> files = arrivals.scans();
        if (arrivals.has(FrameRole.DEPTH) && arrivals.has(FrameRole.INTRINSICS)) {
            worry("The depth camera's frames were not read, since "
                    + files.get(0).name()
                    + " lies beside them. To make the model from the frames, hand them over without it.");
        }
        arrivals.starts(this::worry);
        List<Trial> trials = Trial.ofAll(files, workers);
        int scans = trials.stream().mapToInt(Trial::scans).sum();
        checkCount(scans);
        trials.stream().flatMap(trial -> trial.doubts().stream()).distinct().forEach(this::worry);
        Map<String, SubmittedScan> companions = new TreeMap<>();
        Stream.concat(
                        trials.stream().flatMap(trial -> trial.companions().stream()),
                        arrivals.poseFiles().stream().map(Arrival::submitted))
                .forEach(companion -> companions.put(companion.name(), companion));
        Shoot shoot = Shoot.among(arrivals.loose(), companions.keySet());
        boolean painted = shoot.colours(description);
        boolean mesh = scans == 1 && trials.get(0).hasTriangles();
        // Photogrammetry leaves a mesh with no scale, and its cameras beside it.
        boolean unscaled = painted && mesh && given == null && trials.get(0).units() == null;
        Units units = given != null ? unitsGiven(given, trials) : unscaled ? Units.MILLIMETRES : unitsStated(trials);
        var withoutPhotographs = new Submission(
                painted && !unscaled ? description.with(Map.of(Key.UNITS, units.symbol())) : description,
                units,
                workers.map(files.size(), file -> files.get(file).submitted()),
                List.of(),
                null,
                List.copyOf(companions.values()),
                mesh);
        return complete(withoutPhotographs, painted ? shoot.forColour() : Shoot.NONE, workers);
    }

    /** Adds the photographs, and then the remarks on all that goes unused. */
    private Submission complete(Submission begun, Shoot shoot, Workers workers) {
        List<SubmittedScan> files = Stream.concat(begun.scans().stream(), shoot.photographs(workers).stream())
                .toList();
        List<SubmittedScan> companions = Stream.concat(begun.companions().stream(), shoot.companions().stream())
                .toList();
        Function<List<Remark>, Submission> whole = remarks -> new Submission(
                begun.description(), begun.units(), files, remarks, null, companions, begun.finishedMesh());
        Branch branch = whole.apply(List.of()).branch();
        begun.description().values().keySet().stream()
                .filter(branch::ignores)
                .forEach(key -> worry(
                        key.spelling() + " was not used, since it is for another technique than these files are."));
        return whole.apply(List.copyOf(arrivals.remarks(Stream.concat(files.stream(), companions.stream())
                .map(SubmittedScan::name)
                .toList())));
    }

    private static void checkKnownDistance(Description description) {
        String from = description.get(Key.SCALE_FROM);
        String to = description.get(Key.SCALE_TO);
        Double millimetres = description.millimetres(Key.SCALE_DISTANCE).orElse(null);
        if (from != null && to != null && millimetres != null) {
            KnownDistance.parse(from, to, millimetres);
        } else if (from != null || to != null || millimetres != null) {
            throw new BadInputException("A known distance needs all of scaleDistance, scaleFrom and scaleTo.");
        }
    }

    private Description describe() {
        List<Arrival> files = arrivals.descriptions();
        if (files.size() > 1) {
            throw new BadInputException("Both " + files.get(0).name() + " and "
                    + files.get(1).name() + " in " + place + " describe the object. Keep only one.");
        }
        return files.isEmpty()
                ? Description.NONE
                : ObjectFile.read(files.get(0).source().file(), arrivals::remark);
    }

    private Units unitsStated(List<Trial> trials) {
        List<Units> stated =
                trials.stream().map(Trial::units).filter(Objects::nonNull).toList();
        if (stated.stream().distinct().count() > 1) {
            throw new BadInputException("The scans in " + place + " state different units ("
                    + stated.stream().distinct().map(Units::symbol).collect(Collectors.joining(" and "))
                    + "). Export them all in the same units.");
        }
        if (stated.size() < trials.size()) {
            throw refusal("The units of the scans in " + place + " are missing, and Vantage never guesses them. "
                    + howToGiveUnits);
        }
        return stated.get(0);
    }

    /** Some programs write the same units into every file, so a person's word wins; but not in silence. */
    private Units unitsGiven(Units given, List<Trial> trials) {
        for (Trial trial : trials) {
            Units stated = trial.units();
            if (stated != null && stated != given) {
                worry(trial.name() + " states that its units are " + stated.symbol() + ", but was read in "
                        + given.symbol() + " as you asked. Check the size of the model.");
            }
        }
        return given;
    }

    private void worry(String sentence) {
        arrivals.remark(Remark.worry(sentence));
    }

    /** A remark often holds the cause: a misspelt key, or scans in a format that we cannot read. */
    private BadInputException refusal(String sentence) {
        return new BadInputException(sentence
                + arrivals.remarks(List.of()).stream()
                        .map(remark -> "\n" + remark.sentence())
                        .collect(Collectors.joining()));
    }
}
