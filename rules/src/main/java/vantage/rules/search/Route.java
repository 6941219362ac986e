package vantage.rules.search;

/** What a query is taken for, and the name of the method that answers it. */
public record Route(QueryKind kind, String method) {}
