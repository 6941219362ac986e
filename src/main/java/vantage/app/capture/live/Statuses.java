package vantage.app.capture.live;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.View;
import vantage.app.capture.live.CaptureStatus.Result;
import vantage.app.library.Holdings;
import vantage.app.rig.Drive;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.Stations;
import vantage.engine.predict.Belief;
import vantage.engine.predict.Guess;
import vantage.engine.view.Stop;
import vantage.ontology.account.Decision;
import vantage.rules.capture.Move;

/** Tells how captures stand, from what is stored. */
@Component
public final class Statuses {
    private static final int MOST_SIMILAR = 3;

    private final Tender tender;
    private final Stations stations;
    private final Holdings library;

    Statuses(Tender tender, Stations stations, Holdings library) {
        this.tender = tender;
        this.stations = stations;
        this.library = library;
    }

    public CaptureStatus of(String id) {
        Situation now = tender.lookAt(id);
        Phase phase = now.phase();
        List<View> views = now.journal().views();
        List<Choice> latestFirst =
                new ArrayList<>(Stream.concat(views.stream().map(View::choice), Stream.ofNullable(now.choice()))
                        .toList());
        Collections.reverse(latestFirst);
        return new CaptureStatus(
                id,
                now.session().number(),
                bench(now),
                phase,
                now.turn().number(),
                now.turn().running(),
                latestFirst.stream().mapToDouble(Choice::coverage).findFirst().orElse(0),
                now.limits().coverage(),
                now.limits().mayTurnOver(),
                next(now, phase),
                message(now, phase),
                IntStream.range(0, views.size())
                        .mapToObj(index -> taken(now, index + 1, views.get(index)))
                        .toList(),
                similar(latestFirst),
                verdict(now, phase),
                now.session().outcome());
    }

    private CaptureStatus.Bench bench(Situation now) {
        RecordedRig rig = now.rig();
        Drive drive = now.drive().takesViews() ? now.drive() : now.stationFits() ? Drive.FOLDER : Drive.HAND;
        return new CaptureStatus.Bench(
                rig.id(),
                rig.name(),
                drive,
                rig.sheet().turntable(),
                drive.isSimulated(),
                now.counts(),
                drive.hasStation() ? stations.presenceAt(rig) : null);
    }

    private static CaptureStatus.@Nullable Next next(Situation now, Phase phase) {
        Choice choice = now.choice();
        if (choice == null
                || !List.of(Phase.VIEW, Phase.TAKING, Phase.TURN, Phase.BREAK).contains(phase)
                || choice.move().ends()) {
            return null;
        }
        Stop stop = now.stop();
        return new CaptureStatus.Next(
                now.journal().views().size() + 1,
                now.stopNumber(),
                stop.label(),
                choice.decision().reason(),
                stop.mount(),
                stop.mount() != null && !stop.mount().equals(now.firstMount()),
                Bearing.of(now.greeting(), stop));
    }

    private static @Nullable String message(Situation now, Phase phase) {
        return switch (phase) {
            case BARRED -> now.clearance().bar();
            case TROUBLE -> now.session().trouble();
            case ENDED -> null;
            default -> now.turn().notice();
        };
    }

    private static CaptureStatus.Taken taken(Situation now, int number, View view) {
        Decision ruling = view.ruling();
        Result result = view.accepted() ? Result.PLACED : view.scan() == null ? Result.BLOCKED : Result.REFUSED;
        return new CaptureStatus.Taken(
                number,
                now.greeting().rig().stops().get(view.stop()).label(),
                ruling == null ? Result.WAITING : result,
                ruling == null ? "" : ruling.reason());
    }

    private List<String> similar(List<Choice> latestFirst) {
        return latestFirst.stream()
                .flatMap(choice -> choice.beliefs().stream())
                .filter(belief -> belief.kind() == Guess.Kind.LIBRARY)
                .map(Belief::name)
                .distinct()
                .filter(name -> library.find(name).isPresent())
                .limit(MOST_SIMILAR)
                .toList();
    }

    private static CaptureStatus.@Nullable Verdict verdict(Situation now, Phase phase) {
        Choice ending = now.choice();
        boolean judged =
                phase == Phase.SHORT || (phase == Phase.ENDED && now.session().outcome() != Session.Outcome.ABANDONED);
        if (ending == null || !judged) {
            return null;
        }
        String doubt = now.session().sizeDoubt();
        boolean met = ending.meets(now.limits());
        boolean closedViews = now.interventions().declinedTurning()
                || now.journal().views().stream()
                        .skip(now.interventions().pardon().blocks())
                        .anyMatch(view -> !view.accepted());
        return new CaptureStatus.Verdict(
                met && doubt == null && now.counts(),
                ending.decision().reason()
                        + Optional.ofNullable(doubt).map(why -> " " + why).orElse(""),
                phase == Phase.SHORT && !met && closedViews && ending.move().kind() != Move.Kind.BUDGET_SPENT,
                !Objects.equals(now.mount(), now.firstMount()));
    }
}
