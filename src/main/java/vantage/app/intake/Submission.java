package vantage.app.intake;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.Software;
import vantage.app.files.Sha256;
import vantage.sensor.dome.LightFile;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.FrameRole;

/**
 * All that one digitisation starts from.
 *
 * @param scans at least one file, in order of name; a file may hold several scans. Photographs follow any scans
 * @param captureSha256 of the stored account of the guided capture that took the scans; null if none did
 * @param companions the materials, images, buffers and lists of poses, cameras or lights that belong with the scans
 * @param finishedMesh whether its one file is a model that other software made, which is neither cleaned nor merged
 */
public record Submission(
        Description description,
        Units units,
        List<SubmittedScan> scans,
        List<Remark> remarks,
        @Nullable String captureSha256,
        List<SubmittedScan> companions,
        boolean finishedMesh) {
    /** For scans that need no other file. */
    public Submission(
            Description description,
            Units units,
            List<SubmittedScan> scans,
            List<Remark> remarks,
            @Nullable String captureSha256) {
        this(description, units, scans, remarks, captureSha256, List.of(), false);
    }

    /** For scans that were taken without guidance. */
    public Submission(Description description, Units units, List<SubmittedScan> scans, List<Remark> remarks) {
        this(description, units, scans, remarks, null);
    }

    /** Whether its scans are the pictures of a depth camera. */
    public boolean holdsFrames() {
        return FrameRole.isDepth(scans.get(0).name());
    }

    public List<SubmittedScan> photographs() {
        return scans.stream().filter(this::isPhotograph).toList();
    }

    /** The files that are no photographs. */
    public List<SubmittedScan> scanFiles() {
        return scans.stream().filter(file -> !isPhotograph(file)).toList();
    }

    /** A light dome always comes with its lights and a focus stack with its step, so these settle the branch. */
    public Branch branch() {
        if (!isPhotograph(scans.get(scans.size() - 1))) {
            return finishedMesh ? Branch.FINISHED_MESH : Branch.SCANS;
        }
        if (!isPhotograph(scans.get(0))) {
            return finishedMesh ? Branch.PAINTED_MESH : Branch.PAINTED_SCANS;
        }
        if (companions.stream().map(SubmittedScan::name).anyMatch(LightFile::isOne)) {
            return Branch.LIGHT_DOME;
        }
        return description.get(Key.FOCUS_STEP) == null ? Branch.PHOTOGRAMMETRY : Branch.FOCUS_STACK;
    }

    /** Whether the master will be in its {@link #units}. If not, they are nominal, and no size may be claimed. */
    public boolean hasScale() {
        Predicate<Key> given = key -> description.get(key) != null;
        return switch (branch()) {
            case PAINTED_MESH -> given.test(Key.UNITS) || given.test(Key.SCALE_DISTANCE);
            case PHOTOGRAMMETRY -> given.test(Key.SCALE_DISTANCE) || (given.test(Key.UNITS) && isCalibratedPair());
            case LIGHT_DOME ->
                Stream.of(Key.PIXEL_SIZE, Key.OBJECT_WIDTH, Key.SCALE_DISTANCE).anyMatch(given);
            default -> true;
        };
    }

    /** A length that the description gives and the branch reads, in the units of the master. */
    public Optional<Double> length(Key key) {
        return description
                .millimetres(key)
                .filter(given -> branch().reads(key))
                .map(given -> given / units.toMillimetres(1));
    }

    /** Whether its photographs came with a stereo rig's calibration, and not with cameras of their own. */
    public boolean isCalibratedPair() {
        return branch() == Branch.PHOTOGRAMMETRY
                && companions.stream().map(SubmittedScan::name).anyMatch(name -> !CameraFiles.isCameraFile(name));
    }

    /** Whether a person or a plan has named its branch. */
    public boolean isBranchNamed() {
        return Branch.named(description.get(Key.METHOD)).isPresent();
    }

    /**
     * The same for an object whose plan chose this technique, which stands in for a method that nobody stated.
     *
     * @throws BadInputException if only the plan names a technique, and the photographs lack what it needs
     */
    public Submission plannedAs(String technique) {
        Branch planned = Branch.named(technique).orElse(null);
        if (branch() != Branch.PHOTOGRAMMETRY
                || planned == null
                || !companions.isEmpty()
                || description.get(Key.METHOD) != null) {
            return this;
        }
        if (planned != Branch.PHOTOGRAMMETRY) {
            throw new BadInputException("The plan is for " + planned.lack()
                    + " If the object was photographed from all round instead, choose photogrammetry as the method.");
        }
        return describedAs(description.with(Map.of(Key.METHOD, technique)));
    }

    private boolean isPhotograph(SubmittedScan file) {
        return PhotoFile.isPhotograph(file.name()) && !holdsFrames();
    }

    public Submission describedAs(Description other) {
        return new Submission(other, units, scans, remarks, captureSha256, companions, finishedMesh);
    }

    /** Equal for two submissions exactly when they would give the same result, wherever their folders lie. */
    public String fingerprint() {
        var parts = new StringBuilder(Software.edition() + '\n' + units + '\n');
        description.values().forEach((key, typed) -> parts.append(key).append(Sha256.of(typed)));
        Stream.concat(scans.stream(), companions.stream())
                .forEach(file -> parts.append(Sha256.of(file.name())).append(file.sha256()));
        remarks.stream().filter(Remark::worrying).forEach(remark -> parts.append(Sha256.of(remark.sentence())));
        return Sha256.of(parts + Objects.requireNonNullElse(captureSha256, ""));
    }
}
