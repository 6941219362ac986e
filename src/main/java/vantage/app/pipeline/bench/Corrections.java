package vantage.app.pipeline.bench;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.engine.math.Pose;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.Stage;

/**
 * What people have changed in a digitisation. Scans are named with their hashes, so that a correction lapses when another
 * file takes the name.
 *
 * @param resubmissions one for each time that the scans were handed in again
 * @param markings one for each kind of point that a person picked in photographs or on the model
 * @param acceptance null unless a person let a doubtful surface go on
 */
public record Corrections(
        List<Pick> picks,
        List<Drop> drops,
        List<HandBack> handBacks,
        List<Signature> resubmissions,
        List<Marking> markings,
        @Nullable Signature acceptance) {
    public static final Corrections NONE = new Corrections(List.of(), List.of(), List.of(), List.of(), List.of(), null);

    public Corrections {
        markings = Objects.requireNonNullElse(markings, List.of()); // older corrections were stored without
    }

    /** That a person picked the points which a key of the description now holds. */
    public record Marking(Key key, Stage stage, String sentence, Signature signature) {}

    /** Who made a correction, and when. */
    public record Signature(String who, Instant at) {
        public static Signature now(String who) {
            return new Signature(who, Instant.now());
        }
    }

    /**
     * Roughly where a person put a scan: a start to refine and to judge like any other. It is relative to a scan that was
     * in the model, since the model's frame may change.
     */
    public record Pick(DigitalFile scan, DigitalFile anchor, Pose anchorFromScan, Signature signature) {}

    /** A scan that is kept, but is no part of the model. */
    public record Drop(DigitalFile scan, Signature signature) {
        String sentence() {
            return scan.name() + " was dropped by a person who checked the alignment.";
        }
    }

    /**
     * The result of a step that was done in other software. Its files are in the store.
     *
     * @param placings for a merged mesh, where the scans are said to lie on it, by name
     */
    public record HandBack(
            Stage stage,
            String software,
            List<DigitalFile> files,
            Map<String, Placing> placings,
            Signature signature) {}

    /** Those that apply to the scans in use. */
    public static Corrections of(Bench bench) {
        return bench.history().corrections();
    }

    public Corrections with(Pick pick) {
        return new Corrections(
                replacing(picks, old -> old.scan().equals(pick.scan()), pick),
                drops,
                handBacks,
                resubmissions,
                markings,
                acceptance);
    }

    public Corrections with(Drop drop) {
        return new Corrections(
                picks,
                replacing(drops, old -> old.scan().equals(drop.scan()), drop),
                handBacks,
                resubmissions,
                markings,
                acceptance);
    }

    public Corrections with(HandBack handBack) {
        return new Corrections(
                picks,
                drops,
                replacing(handBacks, old -> old.stage() == handBack.stage(), handBack),
                resubmissions,
                markings,
                acceptance);
    }

    public Corrections with(Marking marking) {
        return new Corrections(
                picks,
                drops,
                handBacks,
                resubmissions,
                replacing(markings, old -> old.key() == marking.key(), marking),
                acceptance);
    }

    public Corrections restoring(DigitalFile scan) {
        return new Corrections(
                picks, only(drops, drop -> !drop.scan().equals(scan)), handBacks, resubmissions, markings, acceptance);
    }

    public Corrections resubmittedBy(Signature signature) {
        return new Corrections(
                picks, drops, handBacks, replacing(resubmissions, signature::equals, signature), markings, acceptance);
    }

    public Corrections acceptedBy(Signature signature) {
        return new Corrections(picks, drops, handBacks, resubmissions, markings, signature);
    }

    public Optional<HandBack> handBackOf(Stage stage) {
        return handBacks.stream().filter(each -> each.stage() == stage).findFirst();
    }

    /** Without what rested on the results of this stage and the later ones. */
    public Corrections before(Stage stage) {
        return new Corrections(
                picks,
                drops,
                only(handBacks, each -> each.stage().compareTo(stage) < 0),
                resubmissions,
                markings,
                stage.compareTo(Stage.REGISTER) > 0 ? acceptance : null);
    }

    /** Without those of other scans. A pick lapses when either of its scans is dropped. */
    Corrections among(List<DigitalFile> scans) {
        List<Drop> dropped = only(drops, drop -> scans.contains(drop.scan()));
        Predicate<DigitalFile> inUse =
                scan -> scans.contains(scan) && dropped.stream().map(Drop::scan).noneMatch(scan::equals);
        return new Corrections(
                only(picks, pick -> inUse.test(pick.scan()) && inUse.test(pick.anchor())),
                dropped,
                handBacks,
                resubmissions,
                markings,
                acceptance);
    }

    /** For the paradata. A marking lapses with its key. */
    public List<Intervention> interventions(Description description) {
        List<Intervention> all = new ArrayList<>();
        markings.stream()
                .filter(each -> description.get(each.key()) != null)
                .forEach(each -> all.add(correction(each.stage(), each.sentence(), each.signature())));
        resubmissions.forEach(each -> all.add(
                correction(Stage.ACQUIRE, "A person handed the scans in again after an earlier attempt.", each)));
        drops.forEach(drop -> all.add(correction(Stage.CLEAN, drop.sentence(), drop.signature())));
        picks.forEach(pick -> all.add(correction(
                Stage.REGISTER,
                "A person picked matching points as a start for placing "
                        + pick.scan().name() + ".",
                pick.signature())));
        for (HandBack each : handBacks) {
            String step = "The step \"" + each.stage().title() + "\" was ";
            all.add(Intervention.inOtherSoftware(each.stage(), step + "done in other software.", each.software()));
            all.add(correction(each.stage(), step + "handed back by a person.", each.signature()));
        }
        if (acceptance != null) {
            all.add(correction(
                    Stage.REGISTER, "A person saw the doubts about the surface, and let it go on.", acceptance));
        }
        return all;
    }

    private static Intervention correction(Stage stage, String what, Signature signature) {
        return Intervention.correction(stage, what, signature.who(), signature.at());
    }

    private static <T> List<T> only(List<T> all, Predicate<T> kept) {
        return all.stream().filter(kept).toList();
    }

    private static <T> List<T> replacing(List<T> all, Predicate<T> replaced, T added) {
        return Stream.concat(all.stream().filter(replaced.negate()), Stream.of(added))
                .toList();
    }
}
