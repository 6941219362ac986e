package vantage.app.publication;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Field;

/**
 * A change to a description.
 *
 * @param values the fields to change; an empty text clears one
 * @param translations by language code, all that there shall be; null leaves them as they are
 * @param version of the {@link Sheet} that was edited; null to apply the change to whatever is there
 */
public record Edit(
        Map<Field, String> values,
        @Nullable Map<String, Map<Field, String>> translations,
        @Nullable Integer version) {}
