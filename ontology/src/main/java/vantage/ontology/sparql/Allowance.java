package vantage.ontology.sparql;

import org.apache.jena.query.QueryCancelledException;
import org.jspecify.annotations.Nullable;
import vantage.ontology.sparql.QueryRefusedException.Reason;

/** What is left to one query. For one thread. */
final class Allowance {
    private static final String ADVICE = " Ask for less, or make its patterns narrower.";

    private final QueryLimits limits;
    private final long deadline;
    private long steps;
    private @Nullable String overrun;

    Allowance(QueryLimits limits) {
        this.limits = limits;
        this.deadline = System.nanoTime() + limits.time().toNanos();
    }

    /** Stops the query if it is out of steps or of time. */
    void spend(long more) {
        steps += more;
        if (overrun != null) {
            throw new QueryCancelledException();
        }
        if (steps > limits.steps()) {
            throw stop("The query works through more than " + limits.steps() + " values.");
        }
        if (System.nanoTime() - deadline > 0) {
            throw stop("The query takes longer than " + limits.time().toSeconds() + " seconds.");
        }
    }

    void checkAnswerOf(long bytes) {
        if (bytes > limits.answerBytes()) {
            throw stop("The answer is larger than " + limits.answerBytes() + " bytes.");
        }
    }

    QueryCancelledException stop(String why) {
        if (overrun == null) {
            overrun = why;
        }
        return new QueryCancelledException();
    }

    /** Asked at the end, however the query ended: parts of the engine take any exception for a filter that is false. */
    void refuseIfOverrun() {
        if (overrun != null) {
            throw new QueryRefusedException(Reason.TOO_COSTLY, overrun + ADVICE);
        }
    }
}
