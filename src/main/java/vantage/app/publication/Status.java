package vantage.app.publication;

/** Where an object stands towards the public, who see it only when it is {@link #PUBLISHED}. */
public enum Status {
    DRAFT,
    PUBLISHED,
    EMBARGOED,
    SENSITIVE,
    WITHDRAWN
}
