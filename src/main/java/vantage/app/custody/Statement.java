package vantage.app.custody;

import java.time.Instant;

/** What somebody wrote, and when. */
public record Statement(String words, String who, Instant at) {}
