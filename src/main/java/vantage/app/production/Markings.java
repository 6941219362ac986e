package vantage.app.production;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Marks;
import vantage.app.intake.Submission;
import vantage.app.pipeline.Attempt;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.Corrections.Marking;
import vantage.app.pipeline.bench.Corrections.Signature;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.texture.PickedPoints;
import vantage.app.production.Deed.Kind;
import vantage.app.storage.Digitisations;
import vantage.engine.math.Vec3;
import vantage.ontology.account.Stage;

/**
 * Takes the points that a technician picks for photographs, tries them, and has the model made again from the first step
 * that they bear on. They are kept as the keys that {@code object.yaml} could hold. Points on the model are given in the
 * frame of its master as it stands.
 */
@Component
public final class Markings {
    private final Albums albums;
    private final Production production;
    private final Digitisations digitisations;
    private final Ledger ledger;

    /** One spot, in a photograph and on the master. */
    public record Match(Marks.Pixel pixel, Vec3 onModel) {}

    Markings(Albums albums, Production production, Digitisations digitisations, Ledger ledger) {
        this.albums = albums;
        this.production = production;
        this.digitisations = digitisations;
        this.ledger = ledger;
    }

    /** The distance is typed with its unit. */
    public void scale(Entry object, Vec3 from, Vec3 to, String distance, String who) {
        Attempt attempt = reading(Key.SCALE_DISTANCE, object);
        Map<Key, String> keys = Map.of(
                Key.SCALE_DISTANCE, distance,
                Key.SCALE_FROM, Marks.typed(attempt.unscaled(from)),
                Key.SCALE_TO, Marks.typed(attempt.unscaled(to)));
        attempt.rehearseScale(new Description(keys));
        Stage stage = attempt.submission().finishedMesh() ? Stage.ACQUIRE : Stage.REGISTER;
        var marking = new Marking(
                Key.SCALE_DISTANCE, stage, "A person picked the ends of a known distance.", Signature.now(who));
        amend(object, keys, stage, Deed.now(Kind.SCALED, who, distance.strip(), ""), all -> all.with(marking));
    }

    /** These pairs take the place of any earlier ones in the photograph, and of any camera that it had. */
    public void place(Entry object, String photograph, List<Match> matches, String who) {
        Attempt attempt = reading(Key.PICKS, object);
        if (matches.size() > Album.Task.Kind.PICKS.most()) {
            throw new BadInputException("Pick at most " + Album.Task.Kind.PICKS.most() + " pairs in one photograph.");
        }
        List<Marks.Pair> pairs = matches.stream()
                .map(match -> new Marks.Pair(photograph, match.pixel(), attempt.unscaled(match.onModel())))
                .toList();
        Map<Key, String> keys = Map.of(Key.PICKS, picksWith(pairs, photograph, attempt));
        new Description(keys).checkedAsOptions();
        PickedPoints.place(Albums.photograph(attempt, photograph), pairs);
        var marking = new Marking(
                Key.PICKS, Stage.TEXTURE, "A person picked matching points to place photographs.", Signature.now(who));
        amend(object, keys, Stage.TEXTURE, Deed.now(Kind.PICKED, who, photograph, ""), all -> all.with(marking));
    }

    public void markCard(Entry object, Marks.Card card, String who) {
        Attempt attempt = reading(Key.COLOUR_CARD, object);
        Map<Key, String> keys = Map.of(Key.COLOUR_CARD, card.typed());
        new Description(keys).checkedAsOptions();
        PickedPoints.readCard(Albums.photograph(attempt, card.photograph()), card);
        var marking =
                new Marking(Key.COLOUR_CARD, Stage.TEXTURE, "A person marked the colour card.", Signature.now(who));
        amend(
                object,
                keys,
                Stage.TEXTURE,
                Deed.now(Kind.MARKED_CARD, who, card.photograph(), ""),
                all -> all.with(marking));
    }

    /** Removes the pairs and the colour card that were picked in a photograph. */
    public void forget(Entry object, String photograph, String who) {
        Attempt attempt = reading(Key.PICKS, object);
        Albums.photograph(attempt, photograph);
        String otherCard = attempt.submission()
                .description()
                .colourCard()
                .filter(card -> !card.photograph().equals(photograph))
                .map(Marks.Card::typed)
                .orElse("");
        amend(
                object,
                Map.of(Key.PICKS, picksWith(List.of(), photograph, attempt), Key.COLOUR_CARD, otherCard),
                Stage.TEXTURE,
                Deed.now(Kind.UNMARKED, who, photograph, ""),
                all -> all);
    }

    private Attempt reading(Key key, Entry object) {
        Attempt attempt = albums.attempt(object);
        if (!attempt.submission().branch().reads(key)) {
            throw new BadInputException("The technique of this object has no use for such points.");
        }
        if (attempt.history().find(Results.MASTER).isEmpty()) {
            throw new BadInputException(Albums.NO_SURFACE);
        }
        return attempt;
    }

    private static String picksWith(List<Marks.Pair> pairs, String photograph, Attempt attempt) {
        Stream<Marks.Pair> others = attempt.submission().description().picks().stream()
                .filter(pair -> !pair.photograph().equals(photograph));
        return Stream.concat(others, pairs.stream()).map(Marks.Pair::typed).collect(Collectors.joining("; "));
    }

    private void amend(Entry object, Map<Key, String> keys, Stage from, Deed deed, UnaryOperator<Corrections> signed) {
        String id = object.digitisation();
        production.rework(id, from, deed, () -> {
            Submission submission = digitisations.submission(id);
            digitisations.resubmit(
                    id, submission.describedAs(submission.description().with(keys)));
            ledger.correct(id, signed);
        });
    }
}
