package vantage.app.publication;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a harvester is told of an object that is public, or once was.
 *
 * @param key the accession number as it appears in addresses; it never changes
 * @param datestamp in whole seconds: when the record last changed, appeared or went
 * @param deleted whether it has ceased to be public, for whatever reason
 * @param edition rises with every change to the record, however close in time
 */
public record Entry(
        String key, String number, @Nullable String campaign, Instant datestamp, boolean deleted, long edition) {}
