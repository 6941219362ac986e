package vantage.sensor.photo;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vantage.engine.photo.TiePoint;
import vantage.sensor.photo.BundlerFile.Match;
import vantage.sensor.photo.BundlerFile.Point;
import vantage.sensor.photo.BundlerFraming.Mark;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Input;
import vantage.sensor.read.Source;

/** Gives the cameras of a Bundler file to photographs: in the order of its list, or without one, of their names. */
final class BundlerReader {
    /** What Bundler's script writes after a name whose EXIF gave a focal length. */
    private static final Pattern FOCAL_LENGTH = Pattern.compile("\\s+\\d+\\s+[\\d.,eE+-]+$");

    private BundlerReader() {}

    static Solution read(Source bundle, Optional<Source> list, List<PhotoFile> photographs) throws IOException {
        BundlerFile file = BundlerFile.read(bundle);
        List<String> names = list.isPresent()
                ? names(list.get())
                : photographs.stream()
                        .map(PhotoFile::name)
                        .sorted(Comparator.naturalOrder())
                        .toList();
        if (names.size() != file.stations().size()) {
            throw new BadScanException(
                    bundle.name(),
                    "it has " + file.stations().size() + " cameras, but "
                            + list.map(found -> found.name() + " names ").orElse("came with ") + names.size()
                            + " photographs",
                    "Hand over the list.txt that names the photographs in the order in which they were solved.");
        }
        var pairing = new Pairing(photographs);
        Map<PhotoFile, Integer> solved = new LinkedHashMap<>();
        for (int index = 0; index < names.size(); index++) {
            String name = names.get(index);
            Optional<PhotoFile> found = pairing.find(name);
            if (file.stations().get(index).isEmpty()) {
                found.ifPresent(photo -> pairing.skip(photo, "its camera was not solved"));
            } else if (found.isEmpty()) {
                pairing.lack(name);
            } else if (pairing.claim(name, found.get())) {
                solved.put(found.get(), index);
            }
        }
        solved.keySet().removeIf(photo -> !pairing.isClaimed(photo));
        fit(file, solved, pairing);
        List<Optional<String>> holders = names.stream().map(pairing::holder).toList();
        return pairing.finish(file.points().stream()
                .map(point -> tiePoint(point, file, holders))
                .toList());
    }

    /** Takes the number of each photograph's camera. Those of one size and turn were resized alike, if at all. */
    private static void fit(BundlerFile file, Map<PhotoFile, Integer> solved, Pairing pairing) {
        Map<Integer, List<Mark>> marks = file.points().stream()
                .flatMap(point -> point.matches().stream().map(match -> Mark.of(match, point.colour())))
                .collect(Collectors.groupingBy(mark -> mark.match().station()));
        Map<List<Integer>, Map<PhotoFile, List<Mark>>> kinds = new LinkedHashMap<>();
        solved.forEach((photo, index) -> kinds.computeIfAbsent(
                        List.of(photo.width(), photo.height(), photo.exif().quarterTurns()),
                        kind -> new LinkedHashMap<>())
                .put(photo, marks.getOrDefault(index, List.of())));
        for (Map<PhotoFile, List<Mark>> kind : kinds.values()) {
            Optional<BundlerFraming> framing = BundlerFraming.of(kind);
            solved.forEach((photo, index) -> {
                if (kind.containsKey(photo)) {
                    framing.ifPresentOrElse(
                            found -> pairing.give(
                                    photo,
                                    found.camera(file.stations().get(index).orElseThrow(), photo)),
                            () -> pairing.skip(photo, "it does not show the points that the camera file finds in it"));
                }
            });
        }
    }

    private static List<String> names(Source list) throws IOException {
        List<String> names = new ArrayList<>();
        try (var input = new Input(list)) {
            var lines = new Values.Text(input);
            while (lines.nextRecord()) {
                names.add(FOCAL_LENGTH.matcher(lines.name()).replaceFirst(""));
            }
        }
        return names;
    }

    private static TiePoint tiePoint(Point point, BundlerFile file, List<Optional<String>> holders) {
        double error = point.matches().stream()
                .flatMap(match -> file.stations().get(match.station()).stream()
                        .map(station -> station.errorPixels(point.position(), match)))
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(0);
        List<String> seenIn = point.matches().stream()
                .map(Match::station)
                .flatMap(station -> holders.get(station).stream())
                .distinct()
                .toList();
        return new TiePoint(point.position(), point.colour(), error, seenIn);
    }
}
