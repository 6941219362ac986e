package vantage.app.erasure;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Stage;
import vantage.sensor.read.ScanFiles;

/**
 * The files of one digitisation, in every round that it has gone.
 *
 * @param erased whether an earlier erasure has ended it
 * @param given the hashes of what it starts from now: scans, their companions, and results from other software
 * @param steps in the order in which they ran, with those that a correction set aside
 */
record Run(String id, boolean erased, Set<String> given, List<Step> steps) {
    /** The name under which steps read the account of a guided capture. */
    static final String CAPTURE = "capture.json";

    /** What one receipt names. It {@code stands} unless it was set aside. */
    record Step(String taskId, Stage stage, boolean stands, List<DigitalFile> inputs, List<DigitalFile> outputs) {
        Stream<DigitalFile> files() {
            return Stream.concat(inputs.stream(), outputs.stream());
        }
    }

    /** A scan that was cut from a file of several, or from a depth picture, was made by a step. */
    static boolean isOriginal(DigitalFile file) {
        return file.role().isReceived() && (file.role() != Role.SCAN || ScanFiles.isScan(file.name()));
    }

    /**
     * Each step that took in one of these files, and those that followed it until its stage ran again. So a model that was
     * made after a wrong file had been removed is not among them.
     */
    List<Step> stepsFrom(Set<String> sha256) {
        Set<String> made = made();
        Predicate<DigitalFile> takenIn =
                file -> sha256.contains(file.sha256()) && (isOriginal(file) || !made.contains(file.sha256()));
        List<Step> found = new ArrayList<>();
        Stage since = null;
        for (Step step : steps) {
            if (since == null || step.stage().compareTo(since) <= 0) {
                since = step.files().anyMatch(takenIn) ? step.stage() : null;
            }
            if (since != null) {
                found.add(step);
            }
        }
        return found;
    }

    /** Whether the work that stands, or is still to come, rests on one of these files. */
    boolean restsOn(Set<String> sha256) {
        return !erased
                && (given.stream().anyMatch(sha256::contains)
                        || stepsFrom(sha256).stream().anyMatch(Step::stands));
    }

    /** The hashes of what its steps made themselves. */
    Set<String> made() {
        return steps.stream()
                .flatMap(step -> step.outputs().stream())
                .filter(file -> !isOriginal(file))
                .map(DigitalFile::sha256)
                .collect(Collectors.toSet());
    }
}
