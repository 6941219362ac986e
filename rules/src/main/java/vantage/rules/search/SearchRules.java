package vantage.rules.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;
import vantage.rules.Rulings;

/** Asks {@code search.drl}. */
public record SearchRules(SearchPolicy policy) {
    public static final SearchRules STANDARD = new SearchRules(HousePolicy.over(SearchPolicy.STANDARD));

    /** How many of the best matches the rules should be shown. */
    public static final int NEIGHBOURS = 10;

    /** What the matches of one query amount to. */
    public record Reading(Ruling<Resemblance> resemblance, Ruling<Suggestion> suggestion) {}

    public Reading read(String method, List<Neighbour> neighbours) {
        List<Object> facts = new ArrayList<>();
        if (policy.scaled().contains(method)) {
            facts.addAll(neighbours);
            facts.add(leader(neighbours));
        } else {
            facts.add(new Unscaled());
        }
        Rulings rulings = Rulebook.ask("search", policy, facts);
        return new Reading(rulings.one(Resemblance.class), rulings.one(Suggestion.class));
    }

    /** Counts the vote. Models of no known type take part, so a close one weakens the claim of a distant one. */
    private Suggestion leader(List<Neighbour> neighbours) {
        Map<String, Double> votes = new TreeMap<>();
        neighbours.forEach(neighbour -> votes.merge(neighbour.type(), policy.vote(neighbour.score()), Double::sum));
        double all =
                1 + votes.values().stream().mapToDouble(Double::doubleValue).sum();
        return votes.entrySet().stream()
                .filter(type -> !type.getKey().isEmpty())
                .max(Map.Entry.comparingByValue())
                .map(type -> new Suggestion(type.getKey(), type.getValue() / all))
                .orElse(Suggestion.NONE);
    }
}
