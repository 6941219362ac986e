package vantage.ontology.sparql;

/** A query that gets no answer. The message is whole sentences for whoever asked. */
public final class QueryRefusedException extends RuntimeException {
    /** Why not. */
    public enum Reason {
        /** It is not SPARQL 1.1, or uses something that is not offered. */
        BAD_QUERY,
        /** None of the accepted media types suits its answer. */
        NO_SUCH_FORMAT,
        /** It needs more time or room than a query may have. */
        TOO_COSTLY,
        /** The same query may succeed later. */
        BUSY
    }

    private final Reason reason;

    public QueryRefusedException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
