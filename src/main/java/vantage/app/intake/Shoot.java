package vantage.app.intake;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.dome.LitPictures;
import vantage.app.files.NaturalOrder;
import vantage.app.photogrammetry.CameraSolver;
import vantage.app.photogrammetry.StereoCalibration;
import vantage.engine.work.Workers;
import vantage.sensor.dome.LightFile;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Upload;

/** The photographs among an object's files, with the files that give their cameras or their lights. */
record Shoot(
        List<Arrival> pictures,
        List<Arrival> cameras,
        List<Arrival> calibrations,
        List<Arrival> lights,
        List<Arrival> masks) {
    static final Shoot NONE = new Shoot(List.of(), List.of(), List.of(), List.of(), List.of());

    /** Folders in which other programs keep copies of the photographs, or pictures that they made. */
    private static final Pattern ASIDE = Pattern.compile("(?is)(.*/)?(masks?|thumb(nail)?s?|previews?|dense"
            + "|textures?|images_\\d+|(finished|cropped)-files)/.*");

    private static final Pattern IN_STEREO = Pattern.compile("(?is)(|.*/)stereo/.*");

    /** Takes no picture that is among the {@code textures} of a scan. */
    static Shoot among(List<Arrival> loose, Collection<String> textures) {
        List<String> colmaps = colmapStereoFolders(loose);
        List<Arrival> files = loose.stream()
                .filter(file -> !ASIDE.matcher(file.name()).matches()
                        && colmaps.stream().noneMatch(folder -> liesIn(folder, file))
                        && Upload.meant(file.name(), textures).isEmpty())
                .sorted(Comparator.comparing(Arrival::name, NaturalOrder.OF_NAMES))
                .toList();
        List<Arrival> cameras = only(files, file -> CameraFiles.isCameraFile(file.name()));
        boolean solved =
                cameras.stream().map(Arrival::name).anyMatch(name -> name.matches("(?is).*(images\\.\\w+|\\.out)"));
        List<Arrival> lights = only(files, file -> LightFile.isOne(file.name()));
        List<Arrival> masks =
                only(files, file -> !lights.isEmpty() && file.name().matches("(?is)(.*/)?mask\\.(png|jpe?g|tiff?)"));
        return new Shoot(
                only(files, file -> PhotoFile.isPhotograph(file.name()) && !masks.contains(file)),
                solved ? firstModel(cameras) : List.of(),
                solved ? List.of() : only(files, file -> StereoCalibration.isOne(file.source())),
                lights,
                masks);
    }

    /** Whether it is meant to colour scans. A snapshot that merely lies beside them is not. */
    boolean colours(Description description) {
        boolean asked = description.get(Key.COLOUR_FROM) != null || description.get(Key.PICKS) != null;
        if (asked && pictures.isEmpty()) {
            throw new BadInputException("The colour is to come from photographs, but there are none beside the scans.");
        }
        return asked || (!pictures.isEmpty() && !cameras.isEmpty());
    }

    /** The same for scans, to which lights and a rig's calibration mean nothing. */
    Shoot forColour() {
        return new Shoot(pictures, cameras, List.of(), List.of(), List.of());
    }

    /** For photographs alone: refuses a technique that the files or the other keys contradict, or that lacks its due. */
    void checkTechnique(Description description) {
        Map<Branch, String> signs = new EnumMap<>(Branch.class);
        Stream.concat(cameras.stream(), calibrations.stream())
                .forEach(file -> signs.putIfAbsent(Branch.PHOTOGRAMMETRY, file.name() + " is for photogrammetry"));
        lights.forEach(file -> signs.put(Branch.LIGHT_DOME, file.name() + " is for a light dome"));
        if (description.get(Key.FOCUS_STEP) != null) {
            signs.put(Branch.FOCUS_STACK, "focusStep is for a focus stack");
        }
        Branch named = Branch.named(description.get(Key.METHOD)).orElse(null);
        if (named != null && named != Branch.PHOTOGRAMMETRY && signs.isEmpty()) {
            throw new BadInputException("The technique is " + named.lack());
        }
        if (named != null) {
            signs.putIfAbsent(named, "the technique is given as " + description.get(Key.METHOD));
        }
        if (signs.size() > 1) {
            throw new BadInputException("The technique is in doubt: " + String.join(", but ", signs.values())
                    + ". Remove whichever does not belong.");
        }
        checkDue(signs.keySet().stream().findFirst().orElse(Branch.PHOTOGRAMMETRY), description);
    }

    /** Checks each picture without decoding it, and reads any cameras or lights. It names all the bad pictures at once. */
    List<SubmittedScan> photographs(Workers workers) {
        if (pictures.size() > CameraSolver.MOST_PHOTOGRAPHS) {
            throw new BadInputException(
                    "There are " + pictures.size() + " photographs, and one object may have at most "
                            + CameraSolver.MOST_PHOTOGRAPHS + ". Give the photographs of one object at a time.");
        }
        String faults = workers.map(pictures.size(), file -> faultOf(pictures.get(file))).stream()
                .flatMap(Optional::stream)
                .collect(Collectors.joining("\n"));
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        if (!lights.isEmpty()) {
            LitPictures.of(
                    lights.get(0).source(),
                    pictures.stream().map(Arrival::source).toList());
        }
        return workers.map(pictures.size(), file -> pictures.get(file).submitted());
    }

    List<SubmittedScan> companions() {
        return Stream.of(cameras, calibrations, lights, masks)
                .flatMap(List::stream)
                .map(Arrival::submitted)
                .toList();
    }

    private void checkDue(Branch branch, Description description) {
        long sizes = Stream.of(Key.PIXEL_SIZE, Key.OBJECT_WIDTH)
                .filter(key -> description.get(key) != null)
                .count();
        if (lights.size() > 1) {
            throw new BadInputException("Both " + lights.get(0).name() + " and "
                    + lights.get(1).name() + " give the lights. Keep only one.");
        }
        if (branch != Branch.PHOTOGRAMMETRY && sizes > 1) {
            throw new BadInputException("Both pixelSize and objectWidth give the size. Keep only one.");
        }
        if (branch == Branch.FOCUS_STACK && sizes == 0) {
            throw new BadInputException("A focus stack needs pixelSize or objectWidth beside its focusStep,"
                    + " or its depth would be out of proportion. Give one, such as pixelSize: 0.02 mm.");
        }
        if (branch == Branch.FOCUS_STACK
                && pictures.stream().map(Shoot::folderOf).distinct().count() > 1) {
            throw new BadInputException("The photographs lie in several folders. Give one focus stack at a time.");
        }
    }

    /** The folders called stereo that are COLMAP's. Any other may hold somebody's stereo pair. */
    private static List<String> colmapStereoFolders(List<Arrival> files) {
        Predicate<String> exists = folder -> files.stream().anyMatch(file -> liesIn(folder, file));
        return files.stream()
                .map(file -> IN_STEREO.matcher(file.name()))
                .filter(Matcher::matches)
                .map(match -> match.group(1))
                .distinct()
                .filter(above -> exists.test(above + "stereo/depth_maps/")
                        || (exists.test(above + "images/") && exists.test(above + "sparse/")))
                .map(above -> above + "stereo/")
                .toList();
    }

    private static boolean liesIn(String folder, Arrival file) {
        return file.name().regionMatches(true, 0, folder, 0, folder.length());
    }

    /** COLMAP numbers its models from 0, and each has a frame of its own. */
    private static List<Arrival> firstModel(List<Arrival> cameras) {
        return only(cameras, file -> !folderOf(file).matches("(?s)(.*/)?sparse/[1-9]\\d*/"));
    }

    private static String folderOf(Arrival file) {
        return file.name().substring(0, file.name().lastIndexOf('/') + 1);
    }

    private static Optional<String> faultOf(Arrival picture) {
        try {
            PhotoFile.of(picture.source()).check();
            return Optional.empty();
        } catch (BadScanException fault) {
            return Optional.ofNullable(fault.getMessage());
        }
    }

    private static List<Arrival> only(List<Arrival> files, Predicate<Arrival> wanted) {
        return files.stream().filter(wanted).toList();
    }
}
