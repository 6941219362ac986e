package vantage.rules.technique;

import static vantage.rules.technique.RuleCase.rule;
import static vantage.rules.technique.Samples.camera;
import static vantage.rules.technique.Samples.device;
import static vantage.rules.technique.Samples.longRange;
import static vantage.rules.technique.Samples.setUp;
import static vantage.rules.technique.Samples.subject;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.Samples.SubjectDraft;
import vantage.rules.technique.brief.Access;
import vantage.rules.technique.brief.Brief;
import vantage.rules.technique.brief.ColourNeed;
import vantage.rules.technique.brief.Detail;
import vantage.rules.technique.brief.Form;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Subject;
import vantage.rules.technique.brief.Surface;
import vantage.rules.technique.equipment.Colour;
import vantage.rules.technique.equipment.Device;
import vantage.rules.technique.equipment.Handling;
import vantage.rules.technique.equipment.Technique;

/** Cases for the rules that settle a brief, form set-ups and give the status. */
final class ObjectCases {
    private static final Subject POT = subject(s -> {});
    private static final Device SCANNER = device(d -> {});
    private static final Set<Surface> CLEAR = Set.of(Surface.TRANSPARENT);
    private static final Reason WHY = new Reason("some rule", () -> "It cannot.");

    private ObjectCases() {}

    static Stream<RuleCase> survey() {
        return Stream.of(
                rule(
                                "A restriction that is not understood stops all work",
                                "needs-survey: What exactly",
                                subject(s -> s.unread = true))
                        .butNot(subject(s -> s.restrictions = Set.of(Restriction.NO_LASER))),
                rule("Nothing can be chosen without a size", "needs-survey: How large", unmeasured(s -> {}))
                        .butNot(POT)
                        .butNot(unmeasured(s -> s.unread = true))
                        .butNot(unmeasured(s -> s.mainly = CLEAR)),
                rule(
                                "Measuring is wasted on what is transparent",
                                "needs-survey: Can you see",
                                unmeasured(s -> s.mainly = CLEAR))
                        .butNot(unmeasured(s -> s.also = CLEAR))
                        .butNot(subject(s -> s.mainly = CLEAR)),
                rule(
                                "Nothing can be chosen without a surface",
                                "needs-survey: Is its surface",
                                subject(s -> s.mainly = Set.of()))
                        .butNot(POT)
                        .butNot(unmeasured(s -> s.mainly = Set.of())));
    }

    static Stream<RuleCase> wishes() {
        Subject sherd = subject(s -> s.purpose = Purpose.REASSEMBLY);
        return Stream.of(
                rule("The finest detail is as stated", "Detail[mm=0.25, stated=true]", subject(s -> s.detail = 0.25))
                        .butNot(POT),
                rule(
                                "Otherwise the finest detail follows size and purpose",
                                "Detail[mm=3.0, stated=false]",
                                sized(1000))
                        .butNot(subject(s -> s.detail = 0.25)),
                rule("Colour is recorded or not as stated", "REQUIRED", subject(s -> s.colour = true))
                        .butNot(POT),
                rule("Fragments are matched without colour", "NONE", sherd).butNot(POT),
                rule("Other models are expected to have colour", "EXPECTED", POT)
                        .butNot(sherd)
                        .butNot(subject(s -> s.colour = false)));
    }

    static Stream<RuleCase> build() {
        return Stream.of(
                rule("Sheets, panels and coins are recorded face by face", "FLAT", sides(200, 100, 7))
                        .butNot(sides(200, 100, 7.1))
                        .butNot(sides(1001, 100, 7))
                        .butNot(subject(s -> s.sides = List.of(200.0, 100.0))),
                rule("Other objects are recorded in the round", "ROUND", coin(4.1))
                        .butNot(coin(4)),
                rule(
                                "What may not be moved or handled stays in place",
                                "FIXED",
                                subject(s -> s.restrictions = Set.of(Restriction.NO_HANDLING)))
                        .butNot(subject(s -> s.restrictions = Set.of(Restriction.NO_TURNING_OVER))),
                rule("What is very large or heavy is taken to stay in place", "FIXED", sized(2001))
                        .butNot(sized(2000))
                        .butNot(subject(s -> {
                            s.kg = 151;
                            s.movable = true;
                        })),
                rule("What is large or heavy is moved with difficulty", "BULKY", sized(701))
                        .butNot(sized(700))
                        .butNot(sized(2001)),
                rule("What is small and light is carried to the equipment", "CARRIED", subject(s -> s.kg = 20))
                        .butNot(subject(s -> s.kg = 20.1))
                        .butNot(subject(s -> s.movable = false)));
    }

    static Stream<RuleCase> pairs() {
        Device camera = camera(d -> {});
        Device onTurntable = camera(d -> {
            d.id = "a-turntable";
            d.handling = Handling.PLACED;
        });
        Device withTargets = device(d -> {
            d.id = "finer";
            d.spacing = 0.05;
            d.targets = true;
        });
        return Stream.of(
                rule("A device can work alone", "set-up scanner", SCANNER).butNot(setUp(d -> {})),
                rule("Photographs can colour a scanner's model", "set-up scanner+camera", SCANNER, onTurntable, camera)
                        .butNot(device(d -> d.colour = Colour.PHOTOGRAPHIC), camera)
                        .butNot(SCANNER, camera(d -> d.largest = 50)),
                rule(
                                "Close-ups can add detail to a long-range scan",
                                "set-up far+scanner",
                                longRange(),
                                withTargets,
                                SCANNER)
                        .butNot(longRange(), device(d -> d.spacing = 0.51))
                        .butNot(longRange(), device(d -> d.handling = Handling.PLACED)),
                rule(
                                "Prediction can speed a depth camera through bulk finds",
                                "set-up scanner+prediction",
                                depthCamera(299))
                        .butNot(depthCamera(300))
                        .butNot(SCANNER));
    }

    static Stream<RuleCase> status() {
        Choice two = new Choice(List.of(option("A", 1, false), option("B", 0.5, false)));
        Choice one = new Choice(List.of(option("A", 1, false)));
        Choice compromise = new Choice(List.of(option("A", 1, true)));
        Brief glass = brief(s -> s.mainly = CLEAR);
        Brief pot = brief(s -> {});
        var material = new Impasse("A", Criterion.MATERIAL, "It cannot.");
        return Stream.of(
                rule(
                                "The best score is chosen",
                                "planned: A comes first of 2 options. Next is B, which is behind most on size.",
                                two)
                        .butNot(one),
                rule("The only option is chosen", "planned: A is the only", one)
                        .butNot(two)
                        .butNot(compromise),
                rule(
                                "A compromise is chosen for want of better",
                                "planned: A is the best compromise. It cannot.",
                                compromise)
                        .butNot(one),
                rule("Light passes through it", "unscannable: Scanners and cameras see through", glass, material)
                        .butNot(pot, material),
                rule(
                                "Every set-up is ruled out",
                                "unscannable: None of the equipment will do. The nearest is A. It cannot.",
                                pot,
                                material)
                        .butNot(glass, material),
                rule(
                                "Rented equipment would do",
                                "unscannable: It cannot. It could be done with B, which you can rent",
                                new Remedy(WHY, "B", true))
                        .butNot(new Remedy(WHY, "B", false)),
                rule(
                                "Other equipment would do",
                                "unscannable: It cannot. It could be done with B, which you do not",
                                new Remedy(WHY, "B", false))
                        .butNot(new Remedy(WHY, "B", true)));
    }

    static Stream<RuleCase> notes() {
        Choice one = new Choice(List.of(option("A", 1, false)));
        Brief pot = brief(s -> {});
        return Stream.of(
                rule(
                                "Polished metal calls for a trial",
                                "note: Metal",
                                brief(s -> s.mainly = Set.of(Surface.METALLIC, Surface.GLOSSY)),
                                one)
                        .butNot(brief(s -> s.mainly = Set.of(Surface.METALLIC)), one),
                rule("A flat object may need no model", "note: It is flat", flat(false), one)
                        .butNot(flat(true), one),
                rule(
                                "Transparent parts will be missing",
                                "note: Its transparent parts",
                                brief(s -> s.also = CLEAR),
                                one)
                        .butNot(pot, one),
                rule(
                                "The hidden side will be missing",
                                "note: It will not be turned",
                                brief(s -> s.restrictions = Set.of(Restriction.NO_TURNING_OVER)),
                                one)
                        .butNot(pot, one));
    }

    private static Subject unmeasured(Consumer<SubjectDraft> change) {
        return subject(change.andThen(s -> s.sides = List.of()));
    }

    private static Subject sized(double mm) {
        return subject(s -> s.sides = List.of(mm));
    }

    private static Subject sides(double length, double width, double depth) {
        return subject(s -> s.sides = List.of(length, width, depth));
    }

    private static Subject coin(double thickness) {
        return subject(s -> {
            s.flatKind = true;
            s.sides = List.of(20.0, 20.0, thickness);
        });
    }

    private static Device depthCamera(double smallest) {
        return device(d -> {
            d.technique = Technique.DEPTH_CAMERA;
            d.smallest = smallest;
        });
    }

    private static Brief brief(Consumer<SubjectDraft> change) {
        return new Brief(subject(change), Form.ROUND, new Detail(1, true), ColourNeed.NONE, Access.CARRIED);
    }

    private static Brief flat(boolean detailStated) {
        return new Brief(POT, Form.FLAT, new Detail(1, detailStated), ColourNeed.NONE, Access.CARRIED);
    }

    private static Option option(String name, double size, boolean shortfall) {
        var marks = List.of(new Mark(Criterion.COST, 1, false, WHY), new Mark(Criterion.SIZE, size, shortfall, WHY));
        return new Option(setUp(d -> d.id = name), marks, size, new Effort(1, 1, 1, 0, 0, 1, 1, 0, Range.ZERO));
    }
}
