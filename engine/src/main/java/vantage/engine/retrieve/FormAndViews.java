package vantage.engine.retrieve;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.ViewSearch.Fitted;
import vantage.engine.retrieve.form.Form;
import vantage.engine.retrieve.form.Kinship;
import vantage.engine.work.Workers;

/**
 * Joins {@link DepthViews}, which finds the very object and its pose, to {@link Form}, which finds its type. A scan is
 * fitted first and then judged with the help of forms. A whole vessel is ranked by its form first, and then fitted. A
 * model that was not made round an axis has no such form, and is ranked by its fit.
 */
public final class FormAndViews implements Method {
    private static final Method VIEWS = new DepthViews();

    /** So many of the nearest forms are measured again by the company that they keep. */
    private static final int KIN = 200;

    /** So many of the best are fitted with care, in case one has the very shape. */
    private static final int REFITTED = 6;

    /** A fit that scores this much is worth more than any likeness of form. */
    private static final double EXACT = 0.9;

    /** One side is easier to fit than all, so it must score this much more to count as better. */
    private static final double FAR_BETTER = 0.3;

    /** A score falls by e with each so much of distance, which keeps it near that of a fit. */
    private static final double SCALE = 36;

    private record Near(Exemplar model, double distance) {
        static final Comparator<Near> FIRST = Comparator.comparingDouble(Near::distance);
    }

    @Override
    public String name() {
        return "form-and-views";
    }

    @Override
    public String features() {
        return VIEWS.features();
    }

    @Override
    public int version() {
        return VIEWS.version();
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.SCAN, Kind.COLOURED_SCAN, Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return VIEWS.describe(model, workers);
    }

    @Override
    public Index open(Entries entries) {
        return new Opened(Exemplar.of(entries));
    }

    private record Opened(List<Exemplar> models) implements Index {
        @Override
        public List<Match> search(Query query, int top, Workers workers) {
            return query.isBlank() || models.isEmpty()
                    ? List.of()
                    : ranked(models, query, top, workers).stream().limit(top).toList();
        }

        /** An open mesh that is round is a dish or a cup, unless it fits much better as one side of some model. */
        @Override
        public List<Match> search(List<Query> readings, int top, Workers workers) {
            if (readings.size() < 2 || !readings.get(0).isRound()) {
                return Index.super.search(readings, top, workers);
            }
            List<Match> whole = search(readings.get(0), top, workers);
            List<Match> side = Index.super.search(readings.subList(1, readings.size()), top, workers);
            double wholeFit = whole.stream()
                    .limit(REFITTED)
                    .mapToDouble(Opened::fitOf)
                    .max()
                    .orElse(0);
            double sideFit = side.isEmpty() ? 0 : fitOf(side.get(0));
            return sideFit > Math.max(EXACT, wholeFit) || sideFit > wholeFit + FAR_BETTER ? side : whole;
        }

        private static double fitOf(Match match) {
            return Objects.requireNonNull(match.overlay()).score();
        }
    }

    private static List<Match> ranked(List<Exemplar> models, Query query, int top, Workers workers) {
        var views = new ViewSearch(query.glimpses(), ViewSearch.Effort.BROAD, workers);
        if (query.kind() != Kind.MODEL) {
            List<Match> matches =
                    ScanRanking.of(views.among(models, Math.max(top, ScanRanking.LEADERS)), views.fullest(), workers);
            return query.kind() == Kind.COLOURED_SCAN
                    ? Paintwork.settle(matches, query.scan().points(), views.fullest().image.lens, workers)
                    : matches;
        }
        Form form = Form.of(query.sitter().mesh());
        if (!form.isRound()) {
            return views.among(models, top).stream().map(Fitted::match).toList();
        }
        List<Near> kin = byKinship(form, models, workers);
        return workers
                .map(Math.min(kin.size(), Math.max(top, REFITTED)), k -> {
                    Fitted fit =
                            k < REFITTED ? views.fitWithCare(kin.get(k).model) : views.fitQuickly(kin.get(k).model);
                    return fit.scored(score(fit.overlay().score(), kin.get(k).distance));
                })
                .stream()
                .sorted(Match.NEAREST_FIRST)
                .toList();
    }

    /** Near-copies all fit exactly, and their forms tell them apart better than their fits do. */
    private static double score(double fit, double distance) {
        return fit >= EXACT
                ? EXACT + (1 - EXACT) / (1 + distance)
                : Math.nextDown(EXACT) * StrictMath.exp(-distance / SCALE);
    }

    private static List<Near> byKinship(Form form, List<Exemplar> models, Workers workers) {
        List<Near> all =
                workers
                        .map(
                                models.size(),
                                k -> new Near(
                                        models.get(k),
                                        form.distanceTo(models.get(k).form())))
                        .stream()
                        .sorted(Near.FIRST)
                        .toList();
        double[] distances = Kinship.fromFirst(
                Stream.concat(Stream.of(form), all.stream().limit(KIN).map(near -> near.model.form()))
                        .toList());
        return IntStream.range(0, all.size())
                .mapToObj(k -> new Near(
                        all.get(k).model, k < KIN ? distances[k + 1] : all.get(k).distance + Kinship.STRANGENESS))
                .sorted(Near.FIRST)
                .toList();
    }
}
