package vantage.app.library;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.work.Workers;
import vantage.rules.HousePolicy;
import vantage.rules.Ruling;
import vantage.rules.search.Looks;
import vantage.rules.search.QueryKind;
import vantage.rules.search.Route;
import vantage.rules.search.RoutePolicy;
import vantage.rules.search.RouteRules;
import vantage.rules.search.SearchRules;
import vantage.sensor.read.BadScanException;

/**
 * Answers queries by the methods that the rules pick, and opens only the indexes that those need. A surface is first
 * tried as a whole object, since how well that goes is the best sign of a sherd. For one thread at a time.
 */
public final class Finder {
    private final Opener opener;
    private final Wish wish;
    private final Workers workers;
    private final Map<String, Snapshot> opened = new HashMap<>();

    /** Opens the library for a method. */
    @FunctionalInterface
    public interface Opener {
        Snapshot open(Method method) throws IOException;
    }

    /** How many matches are wanted. A kind or a method that is null is left to the rules. */
    public record Wish(
            int top, @Nullable Kind kind, @Nullable Method method) {}

    /** A query that is ready to be put, or else its answer. */
    private sealed interface Stage {}

    private record Routed(
            Inquiry inquiry, Kind kind, String reason, Method method, List<Query> readings, boolean settled)
            implements Stage {}

    private record Ended(Answer answer) implements Stage {}

    public Finder(Opener opener, Wish wish, Workers workers) {
        this.opener = opener;
        this.wish = wish;
        this.workers = workers;
    }

    /** The methods that the rules may pick, for which every library is indexed. */
    public static List<Method> defaults() {
        return HousePolicy.over(RoutePolicy.STANDARD).methods().values().stream()
                .distinct()
                .sorted()
                .map(Finder::named)
                .toList();
    }

    /** An answer for each, in order. One that cannot be read spoils no other. */
    public List<Answer> answer(List<Supplier<Inquiry>> inquiries) throws IOException {
        List<Stage> stages = workers.map(inquiries.size(), k -> begin(inquiries.get(k)));
        while (stages.stream().anyMatch(Routed.class::isInstance)) {
            // An index is opened by all the workers, so none of them may be left waiting for it.
            for (Stage stage : stages) {
                if (stage instanceof Routed routed && !opened.containsKey(routed.method.name())) {
                    opened.put(routed.method.name(), opener.open(routed.method));
                }
            }
            List<Stage> before = stages;
            stages = workers.map(
                    before.size(), k -> before.get(k) instanceof Routed routed ? put(routed) : before.get(k));
        }
        return stages.stream().map(stage -> ((Ended) stage).answer).toList();
    }

    private Stage begin(Supplier<Inquiry> source) {
        try {
            Inquiry inquiry = source.get();
            Kind stated = wish.kind;
            return stated == null
                    ? routed(inquiry, RouteRules.STANDARD.route(inquiry.contents()), wish.method != null)
                    : routed(inquiry, RouteRules.STANDARD.route(QueryKind.valueOf(stated.name())), true);
        } catch (BadInputException | BadScanException refusal) {
            return new Ended(new Answer.Refused(String.valueOf(refusal.getMessage())));
        }
    }

    /** A method that was asked for takes the query as the rules do if it can, and otherwise as any kind that it can. */
    private Stage routed(Inquiry inquiry, Ruling<Route> route, boolean settled) {
        Kind told = Kind.valueOf(route.value().kind().name());
        Method method = wish.method == null ? named(route.value().method()) : wish.method;
        List<Kind> kinds = new ArrayList<>(method.kinds());
        kinds.removeIf(kind -> kind != told && (wish.kind != null || wish.method == null));
        kinds.sort(Comparator.<Kind, Boolean>comparing(kind -> kind != told).thenComparing(kind -> kind));
        for (Kind kind : kinds) {
            List<Query> readings = inquiry.as(kind, method.kinds(), workers);
            if (!readings.isEmpty()) {
                String reason = kind == told ? route.reason() : "The method that you asked for takes it so.";
                return new Routed(inquiry, kind, reason, method, readings, settled);
            }
        }
        String wanted = (kinds.isEmpty() ? method.kinds() : kinds)
                .stream().sorted().map(Kind::word).collect(Collectors.joining(" or a "));
        return new Ended(new Answer.Refused(inquiry.name() + ": this search needs a " + wanted + ", and "
                + (kinds.isEmpty() ? "you said that this is a " + told.word() + "." : "this is not one.")
                + " Let Vantage tell what it is and how to search."));
    }

    private Stage put(Routed routed) {
        Snapshot library = Objects.requireNonNull(opened.get(routed.method.name()));
        List<Match> matches =
                library.index().search(routed.readings, Math.max(wish.top, SearchRules.NEIGHBOURS), workers);
        if (matches.isEmpty() && !library.catalogue().models().isEmpty()) {
            return new Ended(new Answer.Refused(routed.inquiry.name() + ": this shows too little to search with."));
        }
        Optional<Looks> looks = routed.settled || matches.isEmpty()
                ? Optional.empty()
                : routed.inquiry.looks(matches.get(0).score());
        return looks.flatMap(RouteRules.STANDARD::reconsider)
                .map(route -> routed(routed.inquiry, route, true))
                .orElseGet(() -> {
                    String doubt = looks.flatMap(RouteRules.STANDARD::doubt)
                            .map(Ruling::reason)
                            .orElse("");
                    return new Ended(new Answer.Found(routed.kind, routed.reason, doubt, library, matches));
                });
    }

    private static Method named(String name) {
        return Methods.named(name).orElseThrow(() -> new IllegalStateException("the rules name no method: " + name));
    }
}
