package vantage.rules.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code route.drl}. */
public record RouteRules(RoutePolicy policy) {
    public static final RouteRules STANDARD = new RouteRules(HousePolicy.over(RoutePolicy.STANDARD));

    /** The first route of a query. It is never that of a sherd. */
    public Ruling<Route> route(Contents contents) {
        return ask(contents);
    }

    /** Another route for a surface that has been tried as a whole object, if it seems to be a sherd. */
    public Optional<Ruling<Route>> reconsider(Looks looks) {
        List<Object> facts = new ArrayList<>(policy.sherds());
        facts.add(looks);
        return Rulebook.ask("search", policy, facts).about(Route.class).stream().findFirst();
    }

    /** What else a surface that stays a whole object may be, if its sender should be asked. */
    public Optional<Ruling<QueryKind>> doubt(Looks looks) {
        return Rulebook.ask("search", policy, List.of(looks)).about(QueryKind.class).stream()
                .findFirst();
    }

    /** The route of a query whose sender has said what it is. */
    public Ruling<Route> route(QueryKind stated) {
        return ask(stated);
    }

    private Ruling<Route> ask(Object fact) {
        return Rulebook.ask("search", policy, List.of(fact)).one(Route.class);
    }
}
