package vantage.ontology.sparql;

import java.time.Duration;

/**
 * What one query may use. Past any of these it is refused: an answer is never cut short.
 *
 * @param steps statements read plus values passed between the query's parts, which bounds its memory
 */
public record QueryLimits(Duration time, long steps, int answerBytes) {
    public static final QueryLimits USUAL = new QueryLimits(Duration.ofSeconds(10), 3_000_000, 16 << 20);
}
