package vantage.engine.predict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vantage.engine.cloud.PointCloud;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Overlay;
import vantage.engine.retrieve.Query;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/**
 * Guesses that the object is like the library models that best match its scans, fitted and bent onto them. Use one for
 * each capture: between searches it follows the matches that it has.
 */
public final class LibraryGuesser implements Guesser {
    private static final int MATCHES = 2;

    /** The library is searched afresh once there are this many scans; after that the scans say more than it can. */
    private static final List<Integer> SEARCH_AT = List.of(1, 3);

    /** Once there are this many scans the best match is fitted for the last time, and the others are let go. */
    private static final int LAST_REFIT = 6;

    /** A match whose score is this far behind the best one's is not worth its cost. */
    private static final double OUTCLASSED = 0.1;

    private final Index index;
    private List<Lead> leads = List.of();
    private int scansFollowed;

    private record Lead(String name, Overlay overlay) {
        double score() {
            return overlay.score();
        }
    }

    public LibraryGuesser(Index index) {
        this.index = index;
    }

    @Override
    public List<Guess> guess(Knowledge known, Workers workers) {
        if (scansFollowed < LAST_REFIT) {
            leads = follow(known.scans(), workers);
            scansFollowed = known.scans().size();
        }
        return workers.map(leads.size(), k -> {
            Lead lead = leads.get(k);
            PointCloud surface =
                    Bending.onto(known, Strewing.over(lead.overlay().mesh(), known.cell()));
            return new Guess(Guess.Kind.LIBRARY, lead.name(), surface, lead.score() * lead.score());
        });
    }

    private List<Lead> follow(List<Scan> scans, Workers workers) {
        Query query = Query.ofScans(scans);
        List<Lead> all = new ArrayList<>(workers.map(
                leads.size(),
                k -> new Lead(leads.get(k).name(), leads.get(k).overlay().refit(query))));
        if (SEARCH_AT.stream().anyMatch(count -> scansFollowed < count && count <= scans.size())) {
            for (Match match : index.search(query, MATCHES, workers)) {
                if (match.overlay() != null) {
                    all.add(new Lead(match.name(), match.overlay()));
                }
            }
        }
        all.sort(Comparator.comparingDouble(Lead::score).reversed());
        Set<String> named = new HashSet<>();
        return all.stream()
                .filter(lead -> lead.score() > all.get(0).score() - OUTCLASSED && named.add(lead.name()))
                .limit(scans.size() < LAST_REFIT ? MATCHES : 1)
                .toList();
    }
}
