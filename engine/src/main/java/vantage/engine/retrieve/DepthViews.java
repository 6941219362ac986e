package vantage.engine.retrieve;

import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/**
 * Searches by views. Signatures of depth pictures from all round each model give a shortlist with rough placings; ICP
 * fits those; and each fit is judged by drawing it as the query's scanner would have seen it.
 */
public final class DepthViews implements Method {
    private static final int LEADS_PER_MODEL = 3;
    private static final int SHORTLIST = 150;
    private static final int FINALISTS = 16;
    private static final int MOST_LEADING_VIEWS = 2;

    @Override
    public String name() {
        return "depth-views";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.SCAN, Kind.COLOURED_SCAN, Kind.SHERD, Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Shape.describe(model, workers);
    }

    @Override
    public Index open(Entries entries) {
        List<Model> models = entries.byName().entrySet().stream()
                .map(entry -> new Model(entry.getKey(), entry.getValue()))
                .toList();
        return (query, top, workers) -> query.isBlank() ? List.of() : search(models, query.glimpses(), top, workers);
    }

    private static List<Match> search(List<Model> models, Glimpses query, int top, Workers workers) {
        List<Candidate> shortlist = shortlist(models, query, top, workers);
        List<Fitted> rough =
                bestOfEach(workers.map(shortlist.size(), k -> shortlist.get(k).fit(query)));
        List<Fitted> fine = bestOfEach(
                workers.map(rough.size(), k -> k < FINALISTS ? rough.get(k).refit(query) : rough.get(k)));
        return fine.stream()
                .limit(top)
                .map(fit -> new Match(fit.name(), fit.overlay().score(), fit.overlay()))
                .toList();
    }

    /** The likeliest leads, and as many more as it takes to name {@code top} models. */
    private static List<Candidate> shortlist(List<Model> models, Glimpses query, int top, Workers workers) {
        List<View> leading = query.views.stream()
                .sorted(Comparator.comparingDouble(view -> -view.signature.radius))
                .limit(MOST_LEADING_VIEWS)
                .toList();
        List<Candidate> all = workers.map(models.size(), k -> models.get(k).candidates(leading)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingDouble(
                        candidate -> -candidate.lead().likeness()))
                .toList();
        List<Candidate> chosen = new ArrayList<>();
        Set<String> named = new HashSet<>();
        for (Candidate candidate : all) {
            boolean fresh = named.add(candidate.model().name);
            if (chosen.size() < SHORTLIST || (fresh && named.size() <= top)) {
                chosen.add(candidate);
            }
        }
        return chosen;
    }

    private static List<Fitted> bestOfEach(List<Fitted> fits) {
        Set<String> named = new HashSet<>();
        return fits.stream()
                .sorted(Comparator.comparingDouble(fit -> fit.overlay().misfit))
                .filter(fit -> named.add(fit.name()))
                .toList();
    }

    private record Candidate(Model model, Gallery.Lead lead) {
        Fitted fit(Glimpses query) {
            return new Fitted(model.name, Overlay.rough(model.shape(), lead.placing(), query));
        }
    }

    private record Fitted(String name, Overlay overlay) {
        Fitted refit(Glimpses query) {
            return new Fitted(name, overlay.refit(query));
        }
    }

    /** A model is unpacked when it is first shortlisted, and kept for as long as there is memory to spare. */
    private static final class Model {
        final String name;
        private final ByteBuffer description;
        private SoftReference<@Nullable Shape> unpacked = new SoftReference<>(null);

        Model(String name, ByteBuffer description) {
            this.name = name;
            this.description = description;
        }

        List<Candidate> candidates(List<View> views) {
            var gallery = new Gallery(description);
            return views.stream()
                    .flatMap(view -> gallery.leads(view.signature, LEADS_PER_MODEL).stream())
                    .map(lead -> new Candidate(this, lead))
                    .toList();
        }

        synchronized Shape shape() {
            Shape shape = unpacked.get();
            if (shape == null) {
                shape = Shape.read(description);
                unpacked = new SoftReference<>(shape);
            }
            return shape;
        }
    }
}
