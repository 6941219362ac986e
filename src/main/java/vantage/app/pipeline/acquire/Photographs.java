package vantage.app.pipeline.acquire;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.intake.Branch;
import vantage.app.intake.SubmittedScan;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Notebook;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Stillness;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Photography;
import vantage.ontology.account.SourceScan;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.dome.Pngs;
import vantage.sensor.photo.Exif;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;

/** What the steps do with photographs, whatever their technique. */
public final class Photographs {
    private static final Facts<Origin> ORIGIN = new Facts<>("photographs.json", Origin.class);
    private static final int MOST_CAMERAS_NAMED = 3;
    private static final int LONGEST_CAMERA_NAME = 80;

    /** As {@link Photography} has them. */
    private record Origin(@Nullable String camera, @Nullable String solver) {}

    private Photographs() {}

    /** Stores them unaltered. */
    public static List<PhotoFile> keep(Bench bench) {
        List<SubmittedScan> files = bench.submission().photographs();
        bench.notebook().measured(Notebook.count("Photographs stored", files.size()));
        return bench.workers()
                .map(files.size(), file -> PhotoFile.of(bench.shelf().keepPhotograph(files.get(file))));
    }

    /** Stores the files that came with them, and notes what was passed over. */
    static List<Source> keepCompanions(Bench bench) {
        AcquireScans.noteRemarks(bench.submission().remarks(), bench.notebook());
        return bench.submission().companions().stream()
                .map(bench.shelf()::keepCompanion)
                .toList();
    }

    /** Of the EXIF data, only make and model go on, since a place, an owner or a serial number must not be published. */
    static void noteOrigin(List<PhotoFile> files, @Nullable String solver, Bench bench) {
        String cameras = files.stream()
                .map(file -> nameOf(file.exif()))
                .filter(name -> !name.isEmpty() && name.length() <= LONGEST_CAMERA_NAME)
                .distinct()
                .limit(MOST_CAMERAS_NAMED)
                .collect(Collectors.joining("; "));
        bench.shelf().putFacts(ORIGIN, new Origin(cameras.isEmpty() ? null : cameras, solver));
    }

    /** All that were stored. */
    public static List<PhotoFile> stored(Bench bench) {
        List<SourceScan> all = bench.history().photographs();
        return bench.workers()
                .map(
                        all.size(),
                        file -> PhotoFile.of(bench.shelf().source(all.get(file).file())));
    }

    /** Has the rules say whether they were taken from as many places as their technique needs. */
    static Ruling<Acceptance> judgeViewpoint(List<PhotoFile> files, Bench bench) {
        double still =
                Stillness.of(files.size(), (file, side) -> files.get(file).read(side));
        return PhotoRules.STANDARD.judge(
                new Evidence.Viewpoint(still, bench.submission().branch() == Branch.FOCUS_STACK));
    }

    /** Takes each reason as a sentence or as a clause. */
    public static void leaveOut(Map<String, String> reasons, Notebook notebook) {
        reasons.forEach((name, reason) -> notebook.leaveOut(name, sentence(reason)));
    }

    public static String sentence(String reason) {
        return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + (reason.endsWith(".") ? "" : ".");
    }

    public static Photography account(long used, double unseenShare, Bench bench) {
        Origin origin = bench.shelf().facts(ORIGIN);
        return new Photography(
                Objects.requireNonNull(bench.submission().branch().route()),
                bench.history().photographs().size(),
                (int) used,
                origin.camera(),
                origin.solver(),
                unseenShare);
    }

    /** The same where all that are still in use went into the surface. */
    public static Photography account(double unseenShare, Bench bench) {
        return account(
                bench.history().photographs().stream().filter(SourceScan::used).count(), unseenShare, bench);
    }

    public static void putPicture(String name, RgbImage picture, Bench bench) {
        bench.shelf().put(DigitalFile.Role.BY_PRODUCT, name, "image/png", out -> Pngs.write(picture, out));
    }

    /** Many makers begin the model with their name. */
    private static String nameOf(Exif exif) {
        String brand = exif.make().replaceFirst("(?s) .*", "");
        return (exif.model().regionMatches(true, 0, brand, 0, brand.length())
                        ? exif.model()
                        : exif.make() + " " + exif.model())
                .strip();
    }
}
