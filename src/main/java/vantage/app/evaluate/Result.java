package vantage.app.evaluate;

import vantage.engine.retrieve.Kind;

/**
 * One line of a leaderboard. Times are those of the processor, on all its cores together.
 *
 * @param classes how well it finds the classes of models that the library lacks
 * @param sameObject how often it puts first the very model that a query was made from
 */
public record Result(
        String method,
        Kind kind,
        Scores classes,
        double sameObject,
        double secondsPerQuery,
        double indexSecondsPerModel,
        long indexBytesPerModel) {
    /** Stands for the method in the line that ranks at random. */
    public static final String CHANCE = "chance";
}
