package vantage.ontology.account;

import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One piece of work that has run. A stage may take several.
 *
 * @param software name and version, such as "Vantage 1.2.0"
 * @param settings the numbers that it was given; a choice that is no number is a decision
 * @param figures the numbers that it measured
 */
public record CompletedStep(
        Stage stage,
        Instant start,
        Instant end,
        String software,
        List<DigitalFile> inputs,
        List<DigitalFile> outputs,
        List<Figure> settings,
        List<Figure> figures,
        List<Decision> decisions) {
    public CompletedStep {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
        settings = List.copyOf(settings);
        figures = List.copyOf(figures);
        decisions = List.copyOf(decisions);
    }

    public CompletedStep withEachDecision(UnaryOperator<Decision> retold) {
        List<Decision> changed = decisions.stream().map(retold).toList();
        return new CompletedStep(stage, start, end, software, inputs, outputs, settings, figures, changed);
    }
}
