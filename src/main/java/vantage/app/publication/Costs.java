package vantage.app.publication;

import java.util.List;
import vantage.app.campaign.Assignment;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Digitisation;

/** For an institution that publishes its costs: the one confided sentence that gives them is moved into the open. */
final class Costs {
    private Costs() {}

    static Digitisation disclosed(Digitisation account) {
        return new Digitisation(
                account.object(),
                account.scans(),
                account.steps().stream().map(Costs::disclosed).toList(),
                account.delivered(),
                account.surface(),
                account.scanning(),
                account.interventions());
    }

    private static CompletedStep disclosed(CompletedStep step) {
        List<Decision> decisions =
                step.decisions().stream().map(Costs::disclosed).toList();
        return new CompletedStep(
                step.stage(),
                step.start(),
                step.end(),
                step.software(),
                step.inputs(),
                step.outputs(),
                step.settings(),
                step.figures(),
                decisions);
    }

    private static Decision disclosed(Decision made) {
        String confided = made.confidential();
        return confided != null && made.rule().equals(Assignment.COST_RULE)
                ? new Decision(made.rule(), made.outcome(), confided)
                : made;
    }
}
