package vantage.rules.search;

/** A search by a method whose scores mean nothing but their order. */
public record Unscaled() {}
