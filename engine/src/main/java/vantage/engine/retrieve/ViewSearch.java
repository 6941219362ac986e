package vantage.engine.retrieve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import vantage.engine.work.Workers;

/**
 * Narrows a library down in four steps, each dearer for a model than the last: keys that no turn of a picture changes;
 * signatures at every angle, which give rough placings; a quick fit; and a careful one.
 */
final class ViewSearch {
    private static final int SIFTED = 600;
    private static final int LEADS_PER_MODEL = 3;

    /** A small library leaves room on the shortlist for more of each. */
    private static final int MOST_LEADS_PER_MODEL = 8;

    private static final int MOST_LEADING_VIEWS = 2;

    private final Glimpses query;
    private final Effort effort;
    private final Workers workers;
    private final List<View> leading;

    /** How many placings get a quick fit, and how many models a careful one. */
    enum Effort {
        /** For fits that are to be ranked again, which can lift one a long way. */
        BROAD(150, 24),
        THOROUGH(150, 16),
        HASTY(48, 5);

        final int shortlist;
        final int finalists;

        Effort(int shortlist, int finalists) {
            this.shortlist = shortlist;
            this.finalists = finalists;
        }
    }

    /** A model, laid on the query. */
    record Fitted(Exemplar model, Overlay overlay) {
        Match match() {
            return scored(overlay.score());
        }

        Match scored(double score) {
            return new Match(model.name, score, overlay);
        }
    }

    private record Candidate(Exemplar model, Gallery.Lead lead) {}

    ViewSearch(Glimpses query, Effort effort, Workers workers) {
        this.effort = effort;
        this.query = query;
        this.workers = workers;
        leading = query.views.stream()
                .sorted(Comparator.comparingDouble(view -> -view.signature.radius))
                .limit(MOST_LEADING_VIEWS)
                .toList();
    }

    /** Best first: at least {@code top} models, if there are so many. */
    List<Fitted> among(List<Exemplar> models, int top) {
        List<Candidate> shortlist = shortlist(sifted(models, Math.max(SIFTED, top)), top);
        List<Fitted> rough = bestOfEach(workers.map(shortlist.size(), k -> fit(shortlist.get(k))));
        return bestOfEach(workers.map(rough.size(), k -> k < effort.finalists ? refit(rough.get(k)) : rough.get(k)));
    }

    /** The view that shows most. */
    View fullest() {
        return leading.get(0);
    }

    Fitted fitWithCare(Exemplar model) {
        return refit(bestOfEach(candidates(model, LEADS_PER_MODEL).stream()
                        .map(this::fit)
                        .toList())
                .get(0));
    }

    Fitted fitQuickly(Exemplar model) {
        return fit(
                new Candidate(model, model.gallery.leads(fullest().signature, 1).get(0)));
    }

    private Fitted refit(Fitted rough) {
        return new Fitted(rough.model, rough.overlay.refit(query));
    }

    private List<Exemplar> sifted(List<Exemplar> models, int count) {
        if (models.size() <= count) {
            return models;
        }
        List<byte[]> keys =
                leading.stream().map(view -> Gallery.keyOf(view.signature)).toList();
        List<Integer> gaps = workers.map(
                models.size(),
                k -> keys.stream().mapToInt(models.get(k).gallery::gapTo).min().orElseThrow());
        return IntStream.range(0, models.size())
                .boxed()
                .sorted(Comparator.comparing(gaps::get))
                .limit(count)
                .map(models::get)
                .toList();
    }

    /** The likeliest leads, and as many more as it takes to name {@code top} models. */
    private List<Candidate> shortlist(List<Exemplar> models, int top) {
        int each = Math.max(
                LEADS_PER_MODEL, Math.min(MOST_LEADS_PER_MODEL, effort.shortlist / Math.max(1, models.size())));
        List<Candidate> all = workers.map(models.size(), k -> candidates(models.get(k), each)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingDouble(candidate -> -candidate.lead.likeness()))
                .toList();
        List<Candidate> chosen = new ArrayList<>();
        Set<Exemplar> named = new HashSet<>();
        for (Candidate candidate : all) {
            boolean fresh = named.add(candidate.model);
            if (chosen.size() < effort.shortlist || (fresh && named.size() <= top)) {
                chosen.add(candidate);
            }
        }
        return chosen;
    }

    private List<Candidate> candidates(Exemplar model, int each) {
        return leading.stream()
                .flatMap(view -> model.gallery.leads(view.signature, each).stream())
                .map(lead -> new Candidate(model, lead))
                .toList();
    }

    private Fitted fit(Candidate candidate) {
        return new Fitted(candidate.model, Overlay.rough(candidate.model.shape(), candidate.lead.placing(), query));
    }

    private static List<Fitted> bestOfEach(List<Fitted> fits) {
        Set<Exemplar> named = new HashSet<>();
        return fits.stream()
                .sorted(Comparator.comparingDouble(fit -> fit.overlay.misfit))
                .filter(fit -> named.add(fit.model))
                .toList();
    }
}
