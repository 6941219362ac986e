package vantage.sensor.photo;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Source;

/** Reads the cameras that COLMAP or Bundler solved. */
public final class CameraFiles {
    private static final String BUNDLE = ".*\\.out";
    private static final String LIST = "(.*[._-])?list\\.txt";
    private static final Pattern ANY =
            Pattern.compile("(cameras|images|points3d|rigs|frames)\\.(txt|bin)|" + BUNDLE + "|" + LIST);

    private CameraFiles() {}

    /** Whether a file of this name belongs to a model of either program. */
    public static boolean isCameraFile(String name) {
        return ANY.matcher(plainName(name)).matches();
    }

    /**
     * Takes the files of one model, and the photographs that came with them.
     *
     * @throws BadScanException if a file is damaged or missing, or if there are several models
     */
    public static Solution read(List<Source> files, List<PhotoFile> photographs) throws IOException {
        Optional<Source> cameras = colmap("cameras", files);
        Optional<Source> images = colmap("images", files);
        // Bundler leaves a file for each of its rounds beside the last.
        Optional<Source> bundle = only("bundle\\.out", files).or(() -> only(BUNDLE, files));
        if (cameras.isPresent() && images.isPresent()) {
            return new ColmapReader(photographs).read(cameras.get(), images.get(), colmap("points3d", files));
        }
        if (bundle.isPresent()) {
            return BundlerReader.read(bundle.get(), only(LIST, files), photographs);
        }
        throw new BadScanException(
                names(files.stream()),
                "these are not all the files of a set of cameras",
                "Hand over COLMAP's cameras and images files, as .txt or .bin, or Bundler's bundle.out.");
    }

    /** The binary file comes first, as it does for COLMAP itself. */
    private static Optional<Source> colmap(String stem, List<Source> files) {
        return only(stem + "\\.bin", files).or(() -> only(stem + "\\.txt", files));
    }

    private static Optional<Source> only(String pattern, List<Source> files) {
        List<Source> found = files.stream()
                .filter(file -> plainName(file.name()).matches(pattern))
                .toList();
        if (found.size() > 1) {
            throw new BadScanException(
                    names(found.stream()),
                    "there are several sets of cameras, each in a frame of its own",
                    "Hand over only the one that the model was made from.");
        }
        return found.stream().findFirst();
    }

    private static String names(Stream<Source> files) {
        return files.map(Source::name).collect(Collectors.joining(", "));
    }

    private static String plainName(String name) {
        return Source.lastPart(name).toLowerCase(Locale.ROOT);
    }
}
