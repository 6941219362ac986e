package vantage.app.intake;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.Software;
import vantage.app.files.Sha256;
import vantage.sensor.read.FrameRole;

/**
 * All that one digitisation starts from.
 *
 * @param scans at least one file, in order of name; a file may hold several scans
 * @param captureSha256 of the stored account of the guided capture that took the scans; null if none did
 * @param companions the materials, images, buffers and lists of poses that belong with the scans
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

    public Submission describedAs(Description other) {
        return new Submission(other, units, scans, remarks, captureSha256, companions, finishedMesh);
    }

    /** Equal for two submissions exactly when they would give the same result, wherever their folders lie. */
    public String fingerprint() {
        var parts = new StringBuilder(Software.NAME_AND_VERSION + '\n' + units + '\n');
        description.values().forEach((key, typed) -> parts.append(key).append(Sha256.of(typed)));
        Stream.concat(scans.stream(), companions.stream())
                .forEach(file -> parts.append(Sha256.of(file.name())).append(file.sha256()));
        remarks.stream().filter(Remark::worrying).forEach(remark -> parts.append(Sha256.of(remark.sentence())));
        return Sha256.of(parts + Objects.requireNonNullElse(captureSha256, ""));
    }
}
