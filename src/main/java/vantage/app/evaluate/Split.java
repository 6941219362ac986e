package vantage.app.evaluate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vantage.app.BadInputException;

/**
 * A collection, dealt out for one trial.
 *
 * @param library the models that are searched
 * @param strangers kept out of the library, and searched with for their class
 * @param known in the library, and searched with for themselves
 */
public record Split(List<Labelled> library, List<Labelled> strangers, List<Labelled> known) {
    /** Where queries come from. Every third model of each class is for reporting, and the others are for tuning. */
    public enum Part {
        TUNING,
        REPORTING
    }

    /**
     * How to deal.
     *
     * @param mixed classes that have no shape in common, whose models are searched but never searched with
     * @param mostQueries for each of the strangers and the known
     */
    public record Terms(long seed, Part part, Set<String> mixed, int mostModels, int mostQueries) {}

    /** A limit on the models never moves one from its part. At most half of a class is kept out of the library. */
    public static Split of(List<Labelled> all, Terms terms) {
        Comparator<Labelled> shuffle = Comparator.comparingLong(model -> model.lot(terms.seed()));
        Comparator<Labelled> draw = Comparator.comparingLong(model -> model.lot(~terms.seed()));
        Set<Labelled> inPart = classes(all.stream().sorted(shuffle).toList()).stream()
                .flatMap(members -> IntStream.range(0, members.size())
                        .filter(k -> (k % 3 == 1) == (terms.part() == Part.REPORTING))
                        .mapToObj(members::get))
                .filter(model -> terms.mixed().stream().noneMatch(model.label()::equalsIgnoreCase))
                .collect(Collectors.toSet());
        List<Labelled> taken =
                all.stream().sorted(draw).limit(terms.mostModels()).toList();
        List<Labelled> strangers = classes(taken).stream()
                .flatMap(members -> members.stream().filter(inPart::contains).limit(members.size() / 2))
                .sorted(draw)
                .limit(terms.mostQueries())
                .toList();
        if (strangers.isEmpty()) {
            throw new BadInputException("No class has two models, one to search with and one to find. Check the"
                    + " labels, or raise --models.");
        }
        List<Labelled> library = new ArrayList<>(taken);
        library.removeAll(Set.copyOf(strangers));
        // A model that is sought for itself needs no class, so any will do that the other part does not use.
        List<Labelled> known = library.stream()
                .filter(model -> (Math.floorMod(model.lot(terms.seed()), 3) == 1) == (terms.part() == Part.REPORTING))
                .limit(strangers.size())
                .toList();
        return new Split(List.copyOf(library), strangers, known);
    }

    private static Collection<List<Labelled>> classes(List<Labelled> models) {
        return models.stream()
                .collect(Collectors.groupingBy(Labelled::label, TreeMap::new, Collectors.toList()))
                .values();
    }
}
