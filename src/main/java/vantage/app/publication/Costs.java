package vantage.app.publication;

import vantage.app.campaign.approval.Assignment;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Digitisation;

/** For an institution that publishes its costs: the one confided sentence that gives them is moved into the open. */
final class Costs {
    private Costs() {}

    static Digitisation disclosed(Digitisation account) {
        return account.withEachDecision(Costs::disclosed);
    }

    private static Decision disclosed(Decision made) {
        String confided = made.confidential();
        return confided != null && made.rule().equals(Assignment.COST_RULE)
                ? new Decision(made.rule(), made.outcome(), confided)
                : made;
    }
}
