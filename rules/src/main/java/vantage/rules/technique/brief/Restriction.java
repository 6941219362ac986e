package vantage.rules.technique.brief;

/** What a conservator has forbidden. */
public enum Restriction {
    NO_LASER,
    NO_TURNING_OVER,
    NO_TARGETS,
    NO_HANDLING
}
