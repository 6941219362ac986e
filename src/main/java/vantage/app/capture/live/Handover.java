package vantage.app.capture.live;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import vantage.app.capture.account.Circumstances;
import vantage.app.intake.Description;
import vantage.app.intake.Submission;
import vantage.app.production.Production;
import vantage.app.rig.Calibrations;
import vantage.ontology.account.Decision;

/** Sends the scans of a capture whose process has ended on to the seven steps, exactly once. */
@Component
final class Handover {
    private final Situations situations;
    private final Sessions sessions;
    private final Thinking thinking;
    private final Calibrations calibrations;
    private final Production production;

    Handover(
            Situations situations,
            Sessions sessions,
            Thinking thinking,
            Calibrations calibrations,
            Production production) {
        this.situations = situations;
        this.sessions = sessions;
        this.thinking = thinking;
        this.calibrations = calibrations;
        this.production = production;
    }

    void of(Situation ended) {
        Session session = ended.session();
        Submission submission = !ended.counts()
                ? null
                : thinking.with(
                        ended,
                        reckoning -> reckoning.submission(
                                reckoning.account(ended.journal(), ended.limits(), circumstances(ended)),
                                Description.NONE));
        situations.change(session.id(), now -> {
            if (now.session().outcome() != null) {
                return;
            }
            if (submission != null) {
                production.submit(session.number(), submission, session.begunBy());
            }
            sessions.end(session.id(), submission == null ? Session.Outcome.PRACTISED : Session.Outcome.HANDED_OVER);
        });
    }

    private Circumstances circumstances(Situation ended) {
        Session session = ended.session();
        Stream<Decision> doubt = Stream.ofNullable(session.sizeDoubt())
                .map(why -> new Decision("Scans are held against the catalogue's size", "The sizes disagree", why));
        List<Decision> notes = Stream.concat(
                        ended.interventions().all().stream().map(Intervention::told), doubt)
                .toList();
        var place = new Circumstances.Place(
                ended.rig().name(),
                session.begunBy(),
                session.begunAt(),
                Instant.now(),
                calibrations.from(ended.rig(), session.terms().calibrationId(), session.begunAt()));
        return new Circumstances(ended.drive().isSimulated(), place, notes);
    }
}
