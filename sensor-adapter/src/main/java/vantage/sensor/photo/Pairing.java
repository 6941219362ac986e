package vantage.sensor.photo;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import vantage.engine.photo.Camera;
import vantage.engine.photo.TiePoint;
import vantage.sensor.read.Source;

/** Gives the cameras in a file to the photographs that it names, and keeps the reason wherever it cannot. */
final class Pairing {
    private final List<PhotoFile> photographs;
    private final Map<String, List<PhotoFile>> byStem;
    private final Map<String, Camera> cameras = new HashMap<>();
    private final Map<String, String> reasons = new HashMap<>();
    private final Map<String, String> claims = new HashMap<>();
    private final List<String> missing = new ArrayList<>();

    Pairing(List<PhotoFile> photographs) {
        this.photographs = photographs;
        byStem = photographs.stream().collect(Collectors.groupingBy(file -> stem(file.name())));
    }

    /**
     * Folders get lost, and endings and capitals change, so a name means the one photograph of that stem that is most
     * like it. A photograph that two names could mean gets no camera.
     */
    Optional<PhotoFile> find(String name) {
        List<PhotoFile> alike = byStem.getOrDefault(stem(name), List.of());
        int most = alike.stream().mapToInt(file -> likeness(name, file)).max().orElse(0);
        List<PhotoFile> best =
                alike.stream().filter(file -> likeness(name, file) == most).toList();
        if (best.size() > 1) {
            best.forEach(file -> skip(file, "several photographs could be the " + name + " of the camera file"));
        }
        return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
    }

    /** Says whether the photograph is now this name's, and no longer that of any name that is less like it. */
    boolean claim(String name, PhotoFile file) {
        String rival = claims.get(file.name());
        int lead = rival == null ? 1 : likeness(name, file) - likeness(rival, file);
        if (lead >= 0) {
            claims.put(file.name(), name);
            cameras.remove(file.name());
            reasons.remove(file.name());
        }
        if (lead == 0) {
            skip(file, "the camera file has several photographs of its name");
        } else if (rival != null) {
            lack(lead > 0 ? rival : name);
        }
        return lead > 0;
    }

    /** False once two names have had an equal claim to it. */
    boolean isClaimed(PhotoFile file) {
        return claims.containsKey(file.name()) && !reasons.containsKey(file.name());
    }

    void give(PhotoFile file, Camera upright) {
        cameras.put(file.name(), upright);
    }

    void skip(PhotoFile file, String reason) {
        reasons.put(file.name(), reason);
    }

    void lack(String name) {
        missing.add(name);
    }

    /** The photograph that has the camera of this name, if any has. */
    Optional<String> holder(String name) {
        return find(name).map(PhotoFile::name).filter(own -> cameras.containsKey(own) && name.equals(claims.get(own)));
    }

    Solution finish(List<TiePoint> tiePoints) {
        Map<String, Camera> solved = new LinkedHashMap<>();
        Map<String, String> skipped = new LinkedHashMap<>();
        for (PhotoFile file : photographs) {
            Camera camera = cameras.get(file.name());
            if (camera != null) {
                solved.put(file.name(), camera);
            } else {
                skipped.put(file.name(), reasons.getOrDefault(file.name(), "the camera file has no camera for it"));
            }
        }
        return new Solution(solved, skipped, missing.stream().sorted().toList(), tiePoints);
    }

    /** Two for each folder that the paths share, counted back from the file, and one for the same ending. */
    private static int likeness(String name, PhotoFile file) {
        String[] theirs = plain(name).split("[/\\\\]", -1);
        String[] ours = plain(file.name()).split("[/\\\\]", -1);
        int shared = 1;
        while (shared < Math.min(theirs.length, ours.length)
                && theirs[theirs.length - 1 - shared].equals(ours[ours.length - 1 - shared])) {
            shared++;
        }
        return 2 * shared + (theirs[theirs.length - 1].equals(ours[ours.length - 1]) ? 1 : 0);
    }

    private static String stem(String path) {
        return plain(Source.lastPart(path)).replaceFirst("\\.[^.]*$", "");
    }

    private static String plain(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
