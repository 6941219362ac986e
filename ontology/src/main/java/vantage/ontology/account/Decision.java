package vantage.ontology.account;

import org.jspecify.annotations.Nullable;

/**
 * A choice that a rule or a person made. The rule, outcome and reason are published, so they name no member of staff,
 * no cost and no other object.
 *
 * @param rule the rule's name
 * @param outcome what was chosen, in a few plain words
 * @param reason why, as a sentence
 * @param person who decided, when a person did
 * @param confidential further sentences for the institution alone: costs, other objects, a person's own words
 */
public record Decision(
        String rule,
        String outcome,
        String reason,
        @Nullable String person,
        @Nullable String confidential) {

    /** A rule's decision, all of which may be published. */
    public Decision(String rule, String outcome, String reason) {
        this(rule, outcome, reason, null, null);
    }

    public Decision by(String name) {
        return new Decision(rule, outcome, reason, name, confidential);
    }

    public Decision confiding(String sentences) {
        return new Decision(rule, outcome, reason, person, sentences);
    }

    /** The reason with all that is withheld from the public, for the institution's own pages. */
    public String fullReason() {
        return reason
                + (confidential == null ? "" : " " + confidential)
                + (person == null ? "" : " Decided by: " + person + ".");
    }
}
