package vantage.app.cli.capture;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.app.shoot.Brief;
import vantage.app.shoot.Findings;
import vantage.app.shoot.Findings.Verdict;
import vantage.app.shoot.Inspector;
import vantage.app.shoot.Photo;
import vantage.app.shoot.PhotoFolder;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.camera.Assignment;
import vantage.rules.camera.CameraRules;
import vantage.rules.camera.Plan;
import vantage.rules.camera.Ring;
import vantage.rules.camera.Way;
import vantage.rules.delivery.Purpose;

@Command(name = "shoot", description = "Says how to photograph an object, and what its photographs still lack.")
public final class ShootCommand extends Subcommand {
    private static final long GLANCE_MILLIS = 1000;

    @Parameters(
            arity = "0..1",
            paramLabel = "FOLDER",
            description = "The photographs. Without it, only the plan is shown.")
    private @Nullable Path folder;

    @Option(names = "--size", paramLabel = "LENGTH", description = "The object's largest dimension, such as 30cm.")
    private String size = "";

    @Option(
            names = "--detail",
            paramLabel = "LENGTH",
            description = "The finest detail (default: as usual for the size).")
    private String detail = "";

    @Option(
            names = "--way",
            paramLabel = "WAY",
            description = "round, front, dome or stack (default: round, or dome where there is a light file).")
    private @Nullable Way way;

    @Option(names = "--megapixels", paramLabel = "N", description = "Of the camera (default: 24).")
    private double megapixels;

    @Option(names = "--focal", paramLabel = "MM", description = "Of the lens, as on a full-frame camera (default: 50).")
    private double focalMm;

    @Option(names = "--no-turning-over", description = "The object must stay the right way up.")
    private boolean noTurningOver;

    @Option(names = "--no-handling", description = "The object must stay where it is.")
    private boolean noHandling;

    @Option(names = "--watch", description = "Check each photograph as it is saved, until nothing is missing.")
    private boolean watch;

    public ShootCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws InterruptedException {
        PhotoFolder photos = folder == null ? null : new PhotoFolder(folder);
        if (watch && photos == null) {
            throw new BadInputException("--watch needs the folder that the photographs are saved to.");
        }
        Way usual = photos != null && photos.hasLightFile() ? Way.DOME : Way.ROUND;
        var brief = new Brief(
                way == null ? usual : way,
                Brief.lengthMm(size, "--size"),
                Brief.lengthMm(detail, "--detail"),
                megapixels,
                focalMm);
        Assignment assignment = brief.assignment(Purpose.UNSTATED, !noTurningOver, !noHandling);
        Plan plan = CameraRules.STANDARD.plan(assignment);
        tell("Take " + plan.count() + " photographs.");
        plan.parts().forEach(part -> tell("- " + part.outcome() + ". " + part.reason()));
        Findings findings = photos == null ? null : check(photos, assignment);
        if (json) {
            Json.writeObject(console.answers(), answer -> write(plan, findings, answer));
        }
        return findings == null || findings.missing().isEmpty() ? ExitStatus.DONE : ExitStatus.LOOK;
    }

    private Findings check(PhotoFolder photos, Assignment assignment) throws InterruptedException {
        try (Workers workers = Workers.onEveryCore()) {
            var inspector = new Inspector(workers);
            Set<String> told = new HashSet<>();
            List<Photo> present = photos.photos();
            while (true) {
                Findings findings = inspector.check(present, assignment);
                report(findings, told);
                if (!watch || findings.missing().isEmpty()) {
                    return findings;
                }
                console.say("Watching " + photos.path() + ". Press Ctrl+C to stop.");
                present = changed(photos, present);
            }
        }
    }

    /** Waits until the folder has changed. A file that differs between two glances is still being saved. */
    private static List<Photo> changed(PhotoFolder photos, List<Photo> checked) throws InterruptedException {
        List<Photo> settled = checked;
        while (settled.equals(checked)) {
            Set<Photo> before = Set.copyOf(photos.photos());
            Thread.sleep(GLANCE_MILLIS);
            settled = photos.photos().stream().filter(before::contains).toList();
        }
        return settled;
    }

    private void report(Findings findings, Set<String> told) {
        tell("");
        findings.photographs().stream()
                .map(each -> (each.name() + ": " + each.verdict() + ". " + each.reason()).strip())
                .filter(told::add)
                .forEach(this::tell);
        tell(
                findings.missing().isEmpty()
                        ? "Nothing is missing. The object can go back."
                        : "Before the object goes back:");
        findings.sentences().forEach(sentence -> tell("- " + sentence));
    }

    /** With JSON the words are only progress, and only worth saying to someone who watches. */
    private void tell(String line) {
        if (!json) {
            console.answer(line);
        } else if (watch) {
            console.say(line);
        }
    }

    private static void write(Plan plan, @Nullable Findings findings, JsonGenerator answer) {
        answer.writeNumberProperty("count", plan.count()).writeArrayPropertyStart("plan");
        for (Ruling<?> part : plan.parts()) {
            begin(part, answer);
            if (part.value() instanceof Ring ring) {
                answer.writeNumberProperty("elevation", ring.elevation())
                        .writeNumberProperty("stops", ring.stops())
                        .writeNumberProperty("count", ring.count());
            }
            answer.writeEndObject();
        }
        answer.writeEndArray();
        if (findings != null) {
            answer.writeArrayPropertyStart("photographs");
            findings.photographs().forEach(verdict -> write(verdict, answer));
            answer.writeEndArray().writeArrayPropertyStart("missing");
            findings.missing()
                    .forEach(lack -> begin(lack, answer)
                            .writeStringProperty(
                                    "kind",
                                    lack.value().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                            .writeEndObject());
            answer.writeEndArray();
        }
    }

    private static JsonGenerator begin(Ruling<?> ruling, JsonGenerator answer) {
        return answer.writeStartObject()
                .writeStringProperty("outcome", ruling.outcome())
                .writeStringProperty("reason", ruling.reason())
                .writeStringProperty("rule", ruling.rule());
    }

    private static void write(Verdict verdict, JsonGenerator answer) {
        answer.writeStartObject()
                .writeStringProperty("file", verdict.name())
                .writeBooleanProperty("sound", verdict.sound())
                .writeStringProperty("verdict", verdict.verdict())
                .writeStringProperty("reason", verdict.reason());
        if (verdict.bearing() != null) {
            answer.writeNumberProperty("azimuth", Math.round(verdict.bearing().azimuth()) % 360)
                    .writeNumberProperty(
                            "elevation", Math.round(verdict.bearing().elevation()));
        }
        answer.writeEndObject();
    }
}
