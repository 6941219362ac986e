package vantage.app.campaign.approval;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.files.Gzip;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.output.Phrases;
import vantage.app.plan.output.Reasons;
import vantage.app.report.Wording;
import vantage.ontology.account.Decision;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.Mark;
import vantage.rules.technique.Option;
import vantage.rules.technique.Reason;

/**
 * Why an object is digitised as it is, and what else was considered: the paradata that London Charter 4.7 asks for. Names,
 * people's own words, and what is said of cost and work are confided, and so are never published.
 */
public final class Grounds {
    private Grounds() {}

    public static List<Decision> of(
            PlannedObject object, Plan plan, @Nullable Overruling override, String manager, Instant now) {
        Option taken = Objects.requireNonNull(object.option());
        String outcome = "Technique: " + taken.setUp().technique().spelling() + ", with "
                + taken.setUp().name();
        List<Decision> grounds = new ArrayList<>();
        if (override == null) {
            grounds.add(new Decision(object.advice().reason().rule(), outcome, Reasons.of(object, plan)));
        } else {
            String reason = "A manager overrode the advice on " + Wording.moment(override.madeAt()) + ".";
            grounds.add(new Decision("A manager may override the advice", outcome, reason)
                    .by(override.choice().who())
                    .confiding(override.choice().why()));
        }
        grounds.add(new Decision(
                        "A manager approves the plan",
                        "Approved",
                        "A manager approved the plan on " + Wording.moment(now) + ".")
                .by(manager)
                .confiding("The campaign is " + plan.name() + "."));
        grounds.add(new Decision(Assignment.COST_RULE, "Cost estimated", "The estimate is private.")
                .confiding("The work was expected to cost "
                        + plan.money().of(taken.effort().cost()) + "."));
        for (Mark mark : taken.marks()) {
            String scores = "Scores " + Phrases.percent(mark.score()) + " on "
                    + mark.criterion().spelling();
            grounds.add(citing(
                    mark,
                    new Decision(
                            mark.reason().rule(),
                            scores,
                            isConfided(mark) ? "It was compared with the other options." : "")));
        }
        object.advice().notes().forEach(note -> grounds.add(decision(note, "Noted")));
        object.options().stream().skip(1).forEach(other -> grounds.add(rejection(other, taken)));
        object.exclusions().stream()
                .collect(Collectors.groupingBy(
                        each -> decision(each.reason(), each.veto() ? "Vetoed: " : "Ruled out: "),
                        LinkedHashMap::new,
                        Collectors.mapping(each -> each.setUp().name(), Collectors.joining("; "))))
                .forEach((shared, names) ->
                        grounds.add(new Decision(shared.rule(), shared.outcome() + names, shared.reason())));
        return grounds;
    }

    /** Compressed, since a large campaign holds millions of these sentences. */
    static byte[] pack(List<Decision> grounds) {
        return Gzip.pack(JsonMapper.shared().writeValueAsBytes(grounds));
    }

    static List<Decision> unpack(byte[] packed) {
        return List.of(JsonMapper.shared().readValue(Gzip.unpack(packed), Decision[].class));
    }

    /** Its score, and where it is weakest beside the option that was taken. */
    private static Decision rejection(Option other, Option taken) {
        Mark weakest = Collections.max(
                other.marks(),
                Comparator.comparing(Mark::shortfall)
                        .thenComparingDouble(mark -> taken.on(mark.criterion()).score() - mark.score()));
        String scores = "It scores " + Phrases.percent(other.score()) + " against " + Phrases.percent(taken.score());
        String rule = "The criteria are weighed by purpose";
        String outcome = "Rejected: " + other.setUp().name();
        if (!weakest.shortfall()
                && weakest.score() >= taken.on(weakest.criterion()).score()) {
            return new Decision(rule, outcome, scores + ".");
        }
        String behind = weakest.shortfall() ? ", and falls short on " : ", and is furthest behind on ";
        return citing(
                weakest,
                new Decision(
                        rule, outcome, scores + behind + weakest.criterion().spelling() + "."));
    }

    /** With the reason for the mark added. */
    private static Decision citing(Mark mark, Decision decision) {
        String words = mark.reason().text();
        return isConfided(mark)
                ? decision.confiding(words)
                : new Decision(decision.rule(), decision.outcome(), (decision.reason() + " " + words).strip());
    }

    private static boolean isConfided(Mark mark) {
        return mark.criterion() == Criterion.COST || mark.criterion() == Criterion.PRODUCTIVITY;
    }

    private static Decision decision(Reason reason, String outcome) {
        return new Decision(reason.rule(), outcome, reason.text());
    }
}
