package vantage.app.production;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Marks;
import vantage.app.intake.Submission;
import vantage.app.pipeline.Attempt;
import vantage.app.pipeline.Steps;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Results;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;
import vantage.ontology.account.SourceScan;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.write.JpegWriter;
import vantage.sensor.write.PlyWriter;

/** Shows an object's photographs, and the surface on which a person picks points for them. */
@Component
public final class Albums {
    static final String NO_SURFACE = "This object has no surface to pick points on yet.";

    private static final int SMALL_PIXELS = 320;
    private static final int LARGE_PIXELS = 4096;

    private final Steps steps;
    private final Workers workers;

    Albums(Steps steps, Workers workers) {
        this.steps = steps;
        this.workers = workers;
    }

    public Album of(Entry object) {
        if (!object.status().hasScans()) {
            return Album.NONE;
        }
        Attempt attempt = attempt(object);
        History history = attempt.history();
        Submission submission = attempt.submission();
        Description said = submission.description();
        Set<String> marked = Stream.concat(
                        said.picks().stream().map(Marks.Pair::photograph),
                        said.colourCard().map(Marks.Card::photograph).stream())
                .collect(Collectors.toSet());
        return new Album(
                submission.branch(),
                history.find(Results.MASTER).isPresent(),
                submission.hasScale(),
                said.get(Key.SCALE_DISTANCE),
                history.photographs().stream()
                        .map(each -> new Album.Print(
                                each.file().name(),
                                each.leftOutBecause(),
                                marked.contains(each.file().name())))
                        .toList(),
                attempt.byProducts(),
                attempt.doubts());
    }

    public Album.Task task(Entry object, Album.Task.Kind kind, String photograph) {
        Attempt attempt = attempt(object);
        Optional<Pose> painted = attempt.masterFromWebModel();
        String frame = JsonMapper.shared()
                .writeValueAsString(painted.orElseGet(
                                () -> shownFromMaster(attempt, master(attempt)).inverse())
                        .rows());
        if (kind == Album.Task.Kind.SCALE) {
            return new Album.Task(kind, "", 0, 0, painted.isPresent(), frame);
        }
        PhotoFile file = photograph(attempt, photograph);
        return new Album.Task(kind, photograph, file.width(), file.height(), painted.isPresent(), frame);
    }

    /** An upright copy as JPEG, which has none of the original's EXIF data. One at a time, to bound the memory. */
    public synchronized Content picture(Entry object, String name, boolean large) {
        RgbImage image = photograph(attempt(object), name).read(large ? LARGE_PIXELS : SMALL_PIXELS);
        return out -> JpegWriter.write(image, out);
    }

    /** The master as PLY, upright and about its centre, since a browser holds coordinates as floats. */
    public Content surface(Entry object) {
        Attempt attempt = attempt(object);
        Mesh master = master(attempt);
        Mesh shown = master.withVertices(master.vertices()
                .withNormals(null)
                .moved(shownFromMaster(attempt, master))
                .about(Vec3.ZERO));
        return out -> PlyWriter.write(shown, out);
    }

    Attempt attempt(Entry object) {
        return steps.attempt(Production.scanned(object), workers);
    }

    static PhotoFile photograph(Attempt attempt, String name) {
        return attempt.history().photographs().stream()
                .map(SourceScan::file)
                .filter(file -> file.name().equals(name))
                .findFirst()
                .map(attempt::photograph)
                .orElseThrow(() -> new BadInputException("This object has no photograph called " + name + "."));
    }

    private static Mesh master(Attempt attempt) {
        if (attempt.history().find(Results.MASTER).isEmpty()) {
            throw new BadInputException(NO_SURFACE);
        }
        return attempt.master();
    }

    private static Pose shownFromMaster(Attempt attempt, Mesh master) {
        return attempt.uprightFromMaster()
                .times(Pose.translation(master.vertices().bounds().centre().times(-1)));
    }
}
