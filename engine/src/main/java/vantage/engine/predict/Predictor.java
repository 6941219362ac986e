package vantage.engine.predict;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.view.Outlook;
import vantage.engine.view.Rig;
import vantage.engine.view.Scene;
import vantage.engine.view.Station;
import vantage.engine.work.Workers;

/**
 * Keeps several guesses at the whole object, and weighs each by how well it foretold the scans that came after it. The
 * same scans in the same order give the same prediction.
 */
public final class Predictor {
    /** When closure adds less than this share to the measured surface, the shape is settled. */
    private static final double SETTLED = 0.1;

    /** How many unseen faces are traced. Once the shape is settled only slivers are left, and they need more. */
    private static final int FACES = 2000;

    private static final int FACES_WHEN_SETTLED = 4000;

    /** Late scans tell guesses apart only by chance, so one with this share of closure's weight is still followed. */
    private static final double NEAR_TIE = 0.7;

    /** The bold guesses are made afresh once the measured surface is this many times what they were made from. */
    private static final double WORTH_A_NEW_GUESS = 1.3;

    private final Knowledge known;
    private final List<Guesser> plain = List.of(new InnerWall(), new SmoothClosure());
    private final List<Guesser> bold;
    private final Workers workers;
    private final Map<String, Form> forms = new HashMap<>();
    private List<Rival> rivals;
    private boolean settled;
    private double areaAtLastGuess;

    private record Rival(Guess guess, PointCloud remainder, Scene scene) {
        String key() {
            return guess.kind() + " " + guess.name();
        }

        boolean is(Guess.Kind kind) {
            return guess.kind() == kind;
        }

        boolean isBold() {
            return !is(Guess.Kind.INNER_WALL) && !is(Guess.Kind.CLOSURE);
        }
    }

    /** Takes a {@link LibraryGuesser}, or {@link Guesser#NONE}; the guesses that need no library are always made. */
    public Predictor(Rig rig, Guesser library, Workers workers) {
        this.workers = workers;
        known = new Knowledge(rig);
        bold = List.of(library, new Rotation(), new Mirror());
        rivals = ask((nothing, pool) -> List.of(SmoothClosure.beforeAnyScan(nothing)));
    }

    public Knowledge known() {
        return known;
    }

    /** Takes a placed scan and its {@link RangeImage#points}, marks the old guesses against it, and guesses again. */
    public void add(Sighting sighting, PointCloud seen) {
        double before = known.area();
        known.add(sighting, seen, workers);
        if (before > 0) {
            List<Form> marked = workers.map(rivals.size(), k -> marked(rivals.get(k), sighting, known.area() - before));
            for (int k = 0; k < marked.size(); k++) {
                forms.put(rivals.get(k).key(), marked.get(k));
            }
        }
        settled = rivals.stream()
                .anyMatch(rival -> before > 0
                        && rival.is(Guess.Kind.CLOSURE)
                        && rival.remainder().size() < SETTLED * known.surface().size());
        List<Supplier<List<Rival>>> sources = new ArrayList<>();
        if (settled) {
            // Guessing a settled shape afresh gains nothing, so the best bold guess is only carved further.
            bestOfTheBold().ifPresent(best -> sources.add(() -> carvedFurther(best)));
        } else if (known.area() < WORTH_A_NEW_GUESS * areaAtLastGuess) {
            rivals.stream().filter(Rival::isBold).forEach(rival -> sources.add(() -> carvedFurther(rival)));
        } else {
            areaAtLastGuess = known.area();
            bold.forEach(guesser -> sources.add(() -> ask(guesser)));
        }
        plain.forEach(guesser -> sources.add(() -> ask(guesser)));
        rivals = workers.map(sources.size(), k -> sources.get(k).get()).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** The guesses, the weightiest first. */
    public List<Belief> beliefs() {
        return rivals.stream()
                .map(rival -> new Belief(
                        rival.guess().kind(),
                        rival.guess().name(),
                        weightOf(rival),
                        formOf(rival).foretold()))
                .sorted(Comparator.comparingDouble(Belief::weight).reversed())
                .toList();
    }

    /** What a view from each of these stations is expected to add. */
    public Outlook outlook(List<Station> stations) {
        int faces = settled ? FACES_WHEN_SETTLED : FACES;
        List<Scene> scenes = rivals.stream()
                .map(rival -> rival.scene()
                        .weighed(weightOf(rival), faces, formOf(rival).allowance()))
                .toList();
        return new Outlook(scenes, stations, known.surface(), known.area(), workers);
    }

    /** The best bold guess where nothing was measured; nothing if smooth closure, which fusion makes anyway, beats it. */
    public Completion completion() {
        double toBeat = rivals.stream()
                .filter(rival -> rival.is(Guess.Kind.CLOSURE))
                .mapToDouble(this::weightOf)
                .sum();
        Optional<Guess> best = bestOfTheBold()
                .filter(rival -> weightOf(rival) >= NEAR_TIE * toBeat)
                .map(Rival::guess);
        PointCloud surface = best.map(guess -> new Carving(known, workers).unmeasured(guess.surface()))
                .orElse(OrientedPoints.NONE);
        List<String> models = best.filter(guess -> guess.kind() == Guess.Kind.LIBRARY && surface.size() > 0).stream()
                .map(Guess::name)
                .toList();
        return new Completion(surface, known.cell(), models);
    }

    /** What is known and what is believed most, and how much of the latter a view from {@code next} would measure. */
    public Sketch sketch(@Nullable Station next) {
        return Sketch.of(
                known,
                Collections.max(rivals, Comparator.comparingDouble(this::weightOf))
                        .scene(),
                next);
    }

    private Optional<Rival> bestOfTheBold() {
        return rivals.stream().filter(Rival::isBold).max(Comparator.comparingDouble(this::weightOf));
    }

    private List<Rival> ask(Guesser guesser) {
        List<Guess> guesses = guesser.guess(known, workers);
        return workers.map(guesses.size(), k -> rival(guesses.get(k)));
    }

    /** A symmetry repeats only what was seen, so it leaves gaps, which are closed smoothly. */
    private Rival rival(Guess guess) {
        var carving = new Carving(known, workers);
        PointCloud remainder = carving.remainder(guess.surface());
        if (guess.kind() == Guess.Kind.ROTATION || guess.kind() == Guess.Kind.MIRROR) {
            remainder = carving.closed(remainder);
        }
        return new Rival(guess, remainder, carving.scene(remainder));
    }

    private List<Rival> carvedFurther(Rival rival) {
        var carving = new Carving(known, workers);
        PointCloud remainder = carving.remainder(rival.remainder());
        return List.of(new Rival(rival.guess(), remainder, carving.scene(remainder)));
    }

    private Form marked(Rival rival, Sighting sighting, double foundArea) {
        Scene scene = rival.scene();
        BitSet expected = sighting.station().measures(scene.unseen(), scene.shell());
        double confirmed = (double) expected.stream()
                .filter(face -> sighting.measured(scene.unseen(), face, known.tolerance()))
                .count();
        return formOf(rival).after(expected.cardinality(), confirmed, foundArea / scene.areaPerFace());
    }

    private Form formOf(Rival rival) {
        return forms.getOrDefault(rival.key(), new Form(rival.guess().credit(), 1));
    }

    private double weightOf(Rival rival) {
        return formOf(rival).merit()
                / rivals.stream().mapToDouble(each -> formOf(each).merit()).sum();
    }
}
