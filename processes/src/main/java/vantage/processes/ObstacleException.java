package vantage.processes;

/** Something that stops a step until a person puts it right. Its message becomes that of the incident. */
public final class ObstacleException extends RuntimeException {
    public ObstacleException(String plainWords, Throwable cause) {
        super(plainWords, cause);
    }
}
