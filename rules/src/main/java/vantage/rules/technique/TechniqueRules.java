package vantage.rules.technique;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kie.api.KieBase;
import vantage.rules.Rulebook;
import vantage.rules.technique.brief.Access;
import vantage.rules.technique.brief.Brief;
import vantage.rules.technique.brief.ColourNeed;
import vantage.rules.technique.brief.Detail;
import vantage.rules.technique.brief.Entry;
import vantage.rules.technique.brief.Form;
import vantage.rules.technique.brief.Subject;
import vantage.rules.technique.equipment.Device;
import vantage.rules.technique.equipment.SetUp;
import vantage.rules.technique.question.Team;

/** Asks the rules of this package about one set of equipment. It serves one thread at a time, and must be closed. */
public final class TechniqueRules implements AutoCloseable {
    private final TechniquePolicy policy;
    private final AddedRules added;
    private final List<SetUp> setUps;
    private final Panel panel;
    private final Ranking ranking;

    /**
     * Forms the set-ups of some devices.
     *
     * @param devices at least one
     * @param staffed whether somebody can run a set-up
     */
    public TechniqueRules(
            TechniquePolicy policy,
            Collection<Device> devices,
            Predicate<SetUp> staffed,
            Estimator estimator,
            AddedRules added) {
        KieBase rules = Rulebook.base("technique");
        this.policy = policy;
        this.added = added;
        try (Sitting pairing = new Sitting(rules, policy, devices)) {
            setUps = pairing.ask().all(SetUp.class).stream()
                    .sorted(Comparator.<SetUp, String>comparing(
                                    each -> each.lead().id())
                            .thenComparing(SetUp::id))
                    .toList();
        }
        var team = new Team(setUps.stream().filter(staffed).map(SetUp::id).collect(Collectors.toUnmodifiableSet()));
        panel = new Panel(new Sitting(rules, policy, setUps), policy, team);
        ranking = new Ranking(panel, policy.weights(), estimator);
    }

    /** Each device alone, and the pairs that the rules form of them. */
    public List<SetUp> setUps() {
        return setUps;
    }

    /**
     * Chooses a set-up for an object, or says why none can be chosen.
     *
     * @param entry only added rules see it
     * @throws BrokenRulesException if one of those fails as it runs
     */
    public Advice advise(Subject subject, Entry entry) {
        Answer survey = panel.askOnce(subject);
        if (!survey.all(Verdict.class).isEmpty()) {
            Verdict verdict = survey.one(Verdict.class);
            return new Advice(verdict.status(), verdict.reason(), List.of(), List.of(), List.of(), null);
        }
        Brief brief = briefOf(subject, survey);
        Answer local = added.ask(policy, setUps, brief, entry);
        Screening screening = panel.screen(brief, local);
        List<Option> options = ranking.of(brief, screening, usable(screening));
        Answer outcome = options.isEmpty()
                ? panel.askOnce(brief, screening.impasseAmong(setUps))
                : panel.askOnce(brief, new Choice(options));
        List<Reason> notes = Stream.of(survey, outcome, local)
                .flatMap(answer -> answer.notes().stream())
                .toList();
        Verdict verdict = outcome.one(Verdict.class);
        return new Advice(verdict.status(), verdict.reason(), options, screening.exclusionsAmong(setUps), notes, null);
    }

    /** Adds to the advice on an unscannable object that a set-up of other devices would do. */
    public Advice withRemedy(Advice advice, SetUp setUp, List<Device> missing, boolean rentable) {
        String names = missing.stream().map(Device::name).collect(Collectors.joining(" and "));
        Verdict verdict =
                panel.askOnce(new Remedy(advice.reason(), names, rentable)).one(Verdict.class);
        return new Advice(verdict.status(), verdict.reason(), List.of(), advice.exclusions(), advice.notes(), setUp);
    }

    /**
     * The option that results when a person insists on a set-up.
     *
     * @param setUp one of {@link #setUps}
     * @throws RefusedException if it is vetoed or fails a hard limit, or the object needs a survey first
     */
    public Option impose(Subject subject, Entry entry, SetUp setUp) {
        if (!setUps.contains(setUp)) {
            throw new IllegalArgumentException(setUp.id() + " is not one of these rules' own set-ups");
        }
        Answer survey = panel.askOnce(subject);
        if (!survey.all(Verdict.class).isEmpty()) {
            throw new RefusedException(survey.one(Verdict.class).reason());
        }
        Brief brief = briefOf(subject, survey);
        Screening screening = panel.screen(brief, added.ask(policy, setUps, brief, entry));
        Exclusion exclusion = screening.exclusionOf(setUp);
        if (exclusion != null) {
            throw new RefusedException(exclusion.reason());
        }
        return ranking.of(brief, screening, usable(screening), setUp);
    }

    @Override
    public void close() {
        panel.close();
    }

    private static Brief briefOf(Subject subject, Answer survey) {
        return new Brief(
                subject,
                survey.one(Form.class),
                survey.one(Detail.class),
                survey.one(ColourNeed.class),
                survey.one(Access.class));
    }

    private List<SetUp> usable(Screening screening) {
        return setUps.stream()
                .filter(each -> screening.exclusionOf(each) == null)
                .toList();
    }
}
