package vantage.app.pipeline.bench;

/** The name and form of a small JSON file in which one step leaves facts for later ones. */
public record Facts<T extends Record>(String name, Class<T> type) {}
