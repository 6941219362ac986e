package vantage.ontology.account;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How much records tell. What is withheld is taken out of the account before any record is made from it. */
public enum Disclosure {
    /** No names of staff, rigs or people's files, no costs or other objects, and no exact coordinates. */
    PUBLIC,
    /** As {@link #PUBLIC}, but staff are credited by name. */
    STAFF_NAMED,
    /** Everything. Never for publication. */
    ARCHIVE;

    private static final String UNNAMED = "A member of staff";
    private static final String UNNAMED_RIG = "A scanning rig";
    private static final Pattern FINER_THAN_TENTHS = Pattern.compile("-?\\d+\\.\\d{2,}");

    /** The account without what this audience may not read. That a person acted is never hidden, only who. */
    public Digitisation of(Digitisation whole) {
        Digitisation account = this == ARCHIVE ? whole : new Aliases(whole).account();
        Scanning scanning = account.scanning();
        return new Digitisation(
                of(account.object()),
                account.scans(),
                account.withEachDecision(this::of).steps(),
                account.delivered(),
                account.surface(),
                new Scanning(
                        scanning.method(),
                        scanning.device(),
                        this == ARCHIVE || scanning.rig() == null ? scanning.rig() : UNNAMED_RIG,
                        name(scanning.operator()),
                        scanning.start(),
                        scanning.end()),
                account.interventions().stream().map(this::of).toList());
    }

    private ObjectDescription of(ObjectDescription said) {
        String coordinates = said.get(Field.COORDINATES);
        return said.with(Field.OPERATOR, name(said.get(Field.OPERATOR)))
                .with(Field.COORDINATES, this == ARCHIVE || coordinates == null ? coordinates : blurred(coordinates));
    }

    /** To a tenth of a degree, some 11 km, which puts a place on the map and leads no looter to a findspot. */
    private static String blurred(String coordinates) {
        return FINER_THAN_TENTHS
                .matcher(coordinates)
                .replaceAll(degrees -> new BigDecimal(degrees.group())
                        .setScale(1, RoundingMode.HALF_UP)
                        .toPlainString());
    }

    private Decision of(Decision made) {
        return new Decision(
                made.rule(),
                made.outcome(),
                made.reason(),
                name(made.person()),
                this == ARCHIVE ? made.confidential() : null);
    }

    private Intervention of(Intervention work) {
        return work.kind() == Intervention.Kind.CORRECTION
                ? Intervention.correction(work.stage(), work.what(), name(work.agent()), work.at())
                : work;
    }

    private @Nullable String name(@Nullable String person) {
        return this == PUBLIC && person != null && !person.isBlank() ? UNNAMED : person;
    }
}
