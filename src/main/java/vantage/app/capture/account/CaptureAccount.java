package vantage.app.capture.account;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.view.Mounting;
import vantage.engine.view.Rig;
import vantage.engine.view.Sightlines;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.rules.capture.Limits;

/**
 * A capture that has ended with at least one scan placed. Lengths are in the rig's units, and the object's frame is the
 * rig's as it stood at the first view.
 *
 * @param views all that were asked for, in order
 * @param truth null unless the rig was a simulator
 */
public record CaptureAccount(
        Rig rig,
        Limits limits,
        List<View> views,
        Choice ending,
        List<Placed> placed,
        Guessed guessed,
        @Nullable Comparison truth,
        Circumstances circumstances) {
    /** The same with nothing guessed, so that it serves without that file. */
    public CaptureAccount withoutGuess() {
        var none = new Guessed(null, guessed.spacing(), List.of());
        return new CaptureAccount(rig, limits, views, ending, placed, none, truth, circumstances);
    }

    /** A scan that was accepted, by the name of its {@link View.StoredScan}. */
    public record Placed(String name, int stop, Pose rigFromCamera, Pose objectFromCamera) {}

    /**
     * The best guess at what was not measured.
     *
     * @param sha256 of its oriented points in the file store; null if it has none
     * @param models the library models that informed it
     */
    public record Guessed(@Nullable String sha256, double spacing, List<String> models) {}

    /** The views that gave a scan, accepted or not. */
    public List<View> scanned() {
        return views.stream().filter(view -> view.scan() != null).toList();
    }

    /** Whether the rig said where it stood for every scan that was accepted. */
    public boolean posesGiven() {
        return views.stream()
                .filter(View::accepted)
                .allMatch(view -> view.scan() != null && view.scan().roughRigFromCamera() != null);
    }

    public boolean targetMet() {
        return ending.meets(limits);
    }

    public Placed placed(String name) {
        return placed.stream()
                .filter(scan -> scan.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Why the scan of this name was accepted. */
    public Decision admissionOf(String name) {
        return views.stream()
                .filter(view -> view.scan() != null && view.scan().name().equals(name))
                .map(view -> Objects.requireNonNull(view.ruling()))
                .findFirst()
                .orElseThrow();
    }

    public CaptureAccount measuredOn(Sightlines trueSurface) {
        return new CaptureAccount(
                rig, limits, views, ending, placed, guessed, Comparison.of(this, trueSurface, true), circumstances);
    }

    /** The truth where it is known, and otherwise an estimate from a model in the object's frame. */
    public Comparison comparison(Mesh model, Workers workers) {
        if (truth != null) {
            return truth;
        }
        var mounting = new Mounting(rig);
        for (Placed scan : placed) {
            mounting.settle(
                    rig.stops().get(scan.stop()),
                    scan.objectFromCamera().times(scan.rigFromCamera().inverse()));
        }
        return Comparison.of(this, new Sightlines(model, mounting.stations(model.vertices()), workers), false);
    }
}
