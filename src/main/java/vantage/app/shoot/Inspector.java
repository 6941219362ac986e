package vantage.app.shoot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import vantage.app.BadInputException;
import vantage.app.files.NaturalOrder;
import vantage.app.shoot.Findings.Verdict;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Quantiles;
import vantage.engine.survey.Constellation;
import vantage.engine.survey.Landmarks;
import vantage.engine.survey.Quality;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.camera.Assignment;
import vantage.rules.camera.CameraRules;
import vantage.rules.camera.Flaw;
import vantage.rules.camera.Plan;
import vantage.rules.camera.Retakes;
import vantage.rules.camera.Shot;
import vantage.rules.camera.Way;

/** Checks one object's photographs as they arrive. It reads each only once, and answers as a new inspector would. */
public final class Inspector {
    private static final int MOST_PHOTOGRAPHS = 1000;
    private static final CameraRules RULES = CameraRules.STANDARD;

    /** A full-size picture takes a hundred megabytes while it is read. */
    private static final int READ_AT_ONCE = 3;

    private final Map<Photo, Inspection> inspections = new ConcurrentHashMap<>();
    private final Overlaps overlaps = new Overlaps();
    private final Workers workers;
    private double focalMm;

    public Inspector(Workers workers) {
        this.workers = workers;
    }

    /** The natural order of the names is taken for that in which the photographs were made. */
    public synchronized Findings check(List<Photo> given, Assignment assignment) {
        if (given.size() > MOST_PHOTOGRAPHS) {
            throw new BadInputException("There are " + given.size() + " photographs, and at most " + MOST_PHOTOGRAPHS
                    + " can be checked together. Photograph the object in parts.");
        }
        List<Photo> photos = given.stream()
                .sorted(Comparator.comparing(Photo::name, NaturalOrder.OF_NAMES))
                .toList();
        inspect(photos, assignment.movesCamera() ? assignment.focalMm() : 0);
        Map<String, Inspection.Read> read = new LinkedHashMap<>();
        for (Photo photo : photos) {
            if (inspections.get(photo) instanceof Inspection.Read found) {
                read.put(photo.name(), found);
            }
        }
        Layout layout = layoutOf(read);
        Map<String, Ruling<Flaw>> flaws = RULES.flaws(shots(read, layout, assignment.way()));
        List<Verdict> verdicts =
                photos.stream().map(photo -> verdictOn(photo, flaws, layout)).toList();

        Plan plan = RULES.plan(assignment);
        List<Object> facts = new ArrayList<>(
                Coverage.of(plan, verdicts, layout, RULES.checking().ringDegrees()));
        facts.addAll(layout.islands());
        facts.add(new Retakes(verdicts.stream()
                .filter(each -> !each.sound())
                .map(Verdict::name)
                .toList()));
        return new Findings(verdicts, RULES.lacks(facts));
    }

    /** Of a photograph in the last check. */
    public Optional<RgbImage> thumbnail(Photo photo) {
        return inspections.get(photo) instanceof Inspection.Read read
                ? Optional.of(read.thumbnail())
                : Optional.empty();
    }

    private void inspect(List<Photo> photos, double newFocalMm) {
        inspections.keySet().retainAll(newFocalMm == focalMm ? Set.copyOf(photos) : Set.of());
        focalMm = newFocalMm;
        List<Photo> fresh =
                photos.stream().filter(photo -> !inspections.containsKey(photo)).toList();
        workers.forEach(READ_AT_ONCE, lane -> {
            for (int at = lane; at < fresh.size(); at += READ_AT_ONCE) {
                inspections.put(fresh.get(at), Inspection.of(fresh.get(at), newFocalMm));
            }
        });
    }

    private Layout layoutOf(Map<String, Inspection.Read> read) {
        Map<String, Landmarks> landmarks = new LinkedHashMap<>();
        read.forEach(
                (name, found) -> Optional.ofNullable(found.landmarks()).ifPresent(own -> landmarks.put(name, own)));
        var ties =
                overlaps.among(List.copyOf(landmarks.values()), RULES.checking().leastPoints(), workers);
        return Layout.of(List.copyOf(landmarks.keySet()), new Constellation(landmarks.size(), ties));
    }

    private static List<Shot> shots(Map<String, Inspection.Read> read, Layout layout, Way way) {
        List<Quality> all = read.values().stream().map(Inspection.Read::quality).toList();
        double usualBlur =
                Quantiles.of(all.stream().mapToDouble(Quality::blurPixels).toArray(), 0.4);
        double usualLevel =
                Quantiles.median(all.stream().mapToDouble(Quality::level).toArray());
        List<Shot> shots = new ArrayList<>();
        read.forEach((name, found) -> shots.add(new Shot(
                name,
                way,
                found.quality().blurPixels(),
                found.quality().blurPixels() / usualBlur,
                found.quality().highlights(),
                found.quality().level(),
                found.quality().level() / usualLevel,
                found.quality().burntShare(),
                layout.alone().contains(name))));
        return shots;
    }

    private Verdict verdictOn(Photo photo, Map<String, Ruling<Flaw>> flaws, Layout layout) {
        String name = photo.name();
        if (inspections.get(photo) instanceof Inspection.Unreadable unreadable) {
            return new Verdict(name, false, "Unreadable", unreadable.reason(), null);
        }
        Ruling<Flaw> flaw = flaws.get(name);
        return flaw == null
                ? new Verdict(name, true, "Good", "", layout.bearings().get(name))
                : new Verdict(
                        name,
                        false,
                        flaw.outcome(),
                        flaw.reason(),
                        layout.bearings().get(name));
    }
}
