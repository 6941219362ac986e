package vantage.app.web;

/** What was asked for does not exist, or the caller may not know that it does. The message is shown. */
public final class NotFoundException extends RuntimeException {
    public NotFoundException(String message) {
        super(message);
    }
}
