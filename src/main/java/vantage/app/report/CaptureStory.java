package vantage.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.Comparison;
import vantage.app.capture.account.View;
import vantage.engine.predict.Belief;
import vantage.engine.predict.Guess;

/** A guided capture as the report tells it: two charts over the views that gave a scan, and the words beside them. */
public record CaptureStory(CaptureAccount account, Comparison comparison) {
    /** The even spread is drawn for at most this many times the views that were taken. */
    private static final int LONGEST_SPREAD = 6;

    /** The weight of one kind of guess after one view, as a piece of a column from 0 to 1. */
    public record Slice(int view, Guess.Kind kind, double from, double to) {}

    public int views() {
        return comparison.guided().size();
    }

    /** As far as it takes to match the capture. */
    public List<Double> evenSpread() {
        int shown = Math.max(views(), Math.min(comparison.evenSpreadViews(), LONGEST_SPREAD * views()));
        return comparison.evenSpread().stream().limit(shown).toList();
    }

    /** The coverage that the guide believed in after each scan. */
    public List<Double> estimates() {
        return afterEachScan().stream().map(Choice::coverage).toList();
    }

    public List<Slice> weights() {
        List<Slice> slices = new ArrayList<>();
        List<Choice> choices = afterEachScan();
        for (int view = 1; view <= choices.size(); view++) {
            double below = 0;
            for (Guess.Kind kind : Guess.Kind.values()) {
                double weight = choices.get(view - 1).beliefs().stream()
                        .filter(belief -> belief.kind() == kind)
                        .mapToDouble(Belief::weight)
                        .sum();
                if (weight > 0) {
                    slices.add(new Slice(view, kind, below, below + weight));
                }
                below += weight;
            }
        }
        return slices;
    }

    public List<Guess.Kind> kinds() {
        return weights().stream().map(Slice::kind).distinct().sorted().toList();
    }

    public static String nameOf(Guess.Kind kind) {
        return switch (kind) {
            case LIBRARY -> "Like a library model";
            case ROTATION -> "Round about an axis";
            case MIRROR -> "Mirrored";
            case INNER_WALL -> "Hollow";
            case CLOSURE -> "Smoothly closed";
        };
    }

    /** The guess that was believed most when a choice was made. */
    public static String bestGuess(Choice choice) {
        return choice.beliefs().stream()
                .findFirst()
                .map(best -> nameOf(best.kind()) + ", " + Wording.share(best.weight()))
                .orElse("None yet");
    }

    private List<Choice> afterEachScan() {
        List<View> views = account.views();
        return IntStream.range(0, views.size())
                .filter(view -> views.get(view).scan() != null)
                .mapToObj(view -> view + 1 < views.size() ? views.get(view + 1).choice() : account.ending())
                .toList();
    }
}
