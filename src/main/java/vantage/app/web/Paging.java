package vantage.app.web;

import static vantage.app.inventory.words.Words.plain;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;

/**
 * The part of a list that is asked for, from the parameters of the same names. A handler may take one as an argument.
 *
 * @param page counted from 1
 * @param q what was typed into the search box, or nothing
 */
public record Paging(int page, int size, String q) {
    public static final int USUAL_SIZE = 25;
    public static final int LARGEST_SIZE = 500;

    public Paging {
        if (page < 1 || size < 1 || size > LARGEST_SIZE) {
            throw new BadInputException("Pages are counted from 1, and hold from 1 to " + LARGEST_SIZE + " rows.");
        }
        q = q.strip();
    }

    public long offset() {
        return (page - 1L) * size;
    }

    /** For {@code lower(column) like ?}: text that holds the search, whose own wildcards stay text. */
    public String likePattern() {
        return "%" + q.toLowerCase(Locale.ROOT).replaceAll("[\\\\%_]", "\\\\$0") + "%";
    }

    /** Whether any of these texts holds the search, whatever their capitals and accents. */
    public boolean finds(@Nullable String... texts) {
        String sought = plain(q);
        return q.isEmpty()
                || Arrays.stream(texts)
                        .anyMatch(text -> text != null && plain(text).contains(sought));
    }

    /** This page of a list that is at hand whole. */
    public <T> Paged<T> cut(List<T> all) {
        return holding(all.stream().skip(offset()).limit(size).toList(), all.size());
    }

    /** This page, with the rows that were fetched for it. */
    public <T> Paged<T> holding(List<T> items, long total) {
        return new Paged<>(items, total, page, size);
    }
}
