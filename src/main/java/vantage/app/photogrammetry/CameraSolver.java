package vantage.app.photogrammetry;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vantage.app.BadInputException;
import vantage.app.files.NaturalOrder;
import vantage.engine.photo.TiePoint;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.colmap.Colmap;
import vantage.sensor.colmap.ColmapException;
import vantage.sensor.colmap.Solving;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;

/** Finds where each photograph was taken from, and says why wherever it cannot. */
public final class CameraSolver {
    public static final int MOST_PHOTOGRAPHS = 1000;

    /** Two photographs alone cannot fix a lens, so that the shape would be a guess. */
    private static final int FEWEST_PHOTOGRAPHS = 3;

    private static final int MOST_NAMED = 6;

    /**
     * The cameras, and the evidence for them.
     *
     * @param solution of the largest group of photographs that hangs together; the others are skipped in it
     * @param groups how many such groups there were
     * @param meanErrorPixels of the tie points, in the reduced pictures that were solved
     * @param software such as "COLMAP 3.8"
     */
    public record Solved(Solution solution, int groups, double meanErrorPixels, String software) {}

    private CameraSolver() {}

    /** Refuses at once what {@link #solve} would refuse before it began: too few or too many, or no COLMAP. */
    public static void check(int photographs) {
        if (photographs < FEWEST_PHOTOGRAPHS) {
            throw new BadInputException("A model needs at least " + FEWEST_PHOTOGRAPHS
                    + " photographs, and a good one many more. For a stereo pair, add its calibration file.");
        }
        if (photographs > MOST_PHOTOGRAPHS) {
            throw new BadInputException("There are " + photographs + " photographs, and the limit is "
                    + MOST_PHOTOGRAPHS + ". Leave out those that repeat a view, or digitise the object in parts.");
        }
        try {
            Colmap.installed();
        } catch (ColmapException missing) {
            throw new BadInputException(String.valueOf(missing.getMessage()), missing);
        }
    }

    /**
     * Takes the photographs in any order; their names say which were taken one after the other.
     *
     * @param scratch an existing folder, in which nothing is left behind
     * @param progress may throw to stop the work
     * @throws BadInputException if no cameras can be found
     */
    public static Solved solve(List<PhotoFile> photographs, Path scratch, Workers workers, Progress progress) {
        check(photographs.size());
        List<PhotoFile> inOrder = photographs.stream()
                .sorted(Comparator.comparing(PhotoFile::name, NaturalOrder.OF_NAMES))
                .toList();
        try {
            return explained(
                    Solving.solve(Colmap.installed(), inOrder, scratch, workers, progress),
                    inOrder.stream().map(PhotoFile::name).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Solved explained(Solving.Result result, List<String> names) {
        List<Solution> models = result.models();
        if (models.isEmpty() || models.get(0).cameras().size() < FEWEST_PHOTOGRAPHS) {
            throw new BadInputException("No cameras could be found for the photographs " + some(names)
                    + ", since too little in one can be recognised in the next. Take them about 15 degrees apart, sharp"
                    + " and evenly lit. Move the camera round the object; if the object turns instead, put a plain"
                    + " backdrop behind it. A plain or shiny object needs a patterned mat under it.");
        }
        Solution main = models.get(0);
        Map<String, String> skipped = new LinkedHashMap<>();
        names.stream()
                .filter(name -> !main.cameras().containsKey(name))
                .forEach(name -> skipped.put(name, whyUnsolved(name, models)));
        return new Solved(
                new Solution(main.cameras(), skipped, List.of(), main.tiePoints()),
                models.size(),
                main.tiePoints().stream()
                        .mapToDouble(TiePoint::errorPixels)
                        .average()
                        .orElse(0),
                result.software());
    }

    private static String whyUnsolved(String name, List<Solution> models) {
        return models.stream()
                .filter(model -> model.cameras().containsKey(name))
                .findFirst()
                .map(
                        group -> "its group (" + some(group.cameras().keySet())
                                + ") has too little in common with the largest one, and needs photographs taken between the two")
                .orElse(
                        "too little in it can be recognised in the others; it may be blurred, or too far from the next");
    }

    private static String some(Collection<String> names) {
        String first = String.join(", ", names.stream().limit(MOST_NAMED).toList());
        return names.size() > MOST_NAMED ? first + " and " + (names.size() - MOST_NAMED) + " more" : first;
    }
}
