package vantage.app.inventory;

import org.jspecify.annotations.Nullable;

/** What the catalogue says of an object, as typed. Its place is where it was made or found, and not where it is kept. */
public record Label(
        @Nullable String title,
        @Nullable String description,
        @Nullable String type,
        @Nullable String date,
        @Nullable String maker,
        @Nullable String place,
        @Nullable String subject,
        @Nullable String rights) {}
