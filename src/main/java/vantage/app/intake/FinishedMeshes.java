package vantage.app.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import vantage.app.delivery.Manifest;
import vantage.app.files.Folders;
import vantage.app.files.NaturalOrder;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.Unzipped;

/**
 * The meshes in a folder, matched to an inventory by the accession number in the name of each, or of the folder that
 * it has to itself. Nothing is guessed: a file that may be of two objects, or one of two files of an object, is named.
 *
 * @param problems a sentence for each file that was not matched
 */
public record FinishedMeshes(List<Match> matched, List<String> problems) {
    /**
     * One object's mesh.
     *
     * @param file its path below the folder, with {@code /} between the parts
     * @param label the name that spells the number, which suits a folder and which no other match has
     */
    public record Match(String number, String file, String label) {}

    /** Looks at names only, in the folder and one level below it. */
    public static FinishedMeshes in(Path folder, Collection<String> numbers) {
        FolderContents.checkIsFolder(folder);
        try {
            return among(filesIn(folder), numbers);
        } catch (IOException e) {
            throw FolderContents.unreadable(folder, e);
        }
    }

    /** Takes paths with {@code /} between their parts. */
    public static FinishedMeshes among(List<String> files, Collection<String> numbers) {
        var index = new NumberIndex(numbers);
        Map<String, List<Match>> byNumber = new TreeMap<>(NaturalOrder.OF_NAMES);
        List<String> problems = new ArrayList<>();
        for (String file : files) {
            List<Match> found = candidates(file, index);
            if (found.size() == 1) {
                byNumber.computeIfAbsent(found.get(0).number, first -> new ArrayList<>())
                        .add(found.get(0));
            } else if (found.isEmpty()) {
                problems.add(file + " has no accession number of the inventory in its name. Rename it after one.");
            } else {
                problems.add(file + " could be of "
                        + found.stream().map(Match::number).collect(Collectors.joining(" or "))
                        + ". Spell the number more exactly, or hand it over on its own.");
            }
        }
        List<Match> matched = new ArrayList<>();
        byNumber.forEach((number, claims) -> {
            if (claims.size() == 1) {
                matched.add(claims.get(0));
            } else {
                problems.add(claims.stream().map(Match::file).collect(Collectors.joining(" and "))
                        + " are each named after " + number + ". Keep the one that should be used.");
            }
        });
        return new FinishedMeshes(matched, problems);
    }

    /** A file's own name and its folder's count alike, so that the two cannot contradict each other unseen. */
    private static List<Match> candidates(String file, NumberIndex index) {
        Map<String, Match> found = new LinkedHashMap<>();
        for (String label : file.replaceFirst("\\.[^./]*$", "").split("/", -1)) {
            index.spelledBy(label).forEach(number -> found.putIfAbsent(number, new Match(number, file, label)));
        }
        return List.copyOf(found.values());
    }

    private static List<String> filesIn(Path folder) throws IOException {
        List<String> files = new ArrayList<>();
        for (Path entry : Folders.visibleEntries(folder)) {
            if (!Files.isDirectory(entry)) {
                files.add(Folders.nameOf(entry));
            } else if (!Manifest.isIn(entry)) {
                Folders.visibleEntries(entry)
                        .forEach(inner -> files.add(Folders.nameOf(entry) + "/" + Folders.nameOf(inner)));
            }
        }
        return files.stream()
                .filter(file -> ScanFiles.isScan(file) || Unzipped.isZip(Source.lastPart(file)))
                .toList();
    }
}
