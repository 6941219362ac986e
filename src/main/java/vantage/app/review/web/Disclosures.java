package vantage.app.review.web;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import vantage.app.publication.Access;
import vantage.app.publication.Settings;
import vantage.app.review.Bulk;
import vantage.app.web.Trail;

/** Tells the audit trail what was opened to the public or taken from it. Nothing else records who did that. */
final class Disclosures {
    private Disclosures() {}

    static void note(Trail trail, String number, Access access, @Nullable LocalDate embargoUntil) {
        trail.concerns(number + ": " + access.name().toLowerCase(Locale.ROOT)
                + (embargoUntil == null ? "" : ", not before " + embargoUntil));
    }

    static Bulk.Outcome note(
            Trail trail, List<String> numbers, Access access, @Nullable LocalDate embargoUntil, Bulk.Outcome outcome) {
        List<String> refused =
                outcome.refused().stream().map(Bulk.Refusal::number).toList();
        numbers.stream()
                .distinct()
                .filter(number -> !refused.contains(number))
                .forEach(number -> note(trail, number, access, embargoUntil));
        return outcome;
    }

    static Settings note(Trail trail, Settings settings) {
        trail.concerns(settings.publicAddress() + ": staff names " + shown(settings.staffPublic()) + ", costs "
                + shown(settings.costsPublic()));
        return settings;
    }

    private static String shown(boolean isPublic) {
        return isPublic ? "public" : "private";
    }
}
