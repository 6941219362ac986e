package vantage.ontology.account;

import org.jspecify.annotations.Nullable;

/** How much records tell. What is withheld is taken out of the account before any record is made from it. */
public enum Disclosure {
    /** No staff names, costs or other objects. */
    PUBLIC,
    /** As {@link #PUBLIC}, but staff are credited by name. */
    STAFF_NAMED,
    /** Everything. Never for publication. */
    ARCHIVE;

    private static final String UNNAMED = "A member of staff";

    /** The account without what this audience may not read. That a person acted is never hidden, only who. */
    public Digitisation of(Digitisation account) {
        Scanning scanning = account.scanning();
        return new Digitisation(
                account.object().with(Field.OPERATOR, name(account.object().get(Field.OPERATOR))),
                account.scans(),
                account.withEachDecision(this::of).steps(),
                account.delivered(),
                account.surface(),
                new Scanning(
                        scanning.method(),
                        scanning.device(),
                        name(scanning.operator()),
                        scanning.start(),
                        scanning.end()),
                account.interventions().stream().map(this::of).toList());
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
