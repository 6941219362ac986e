package vantage.app.capture.live;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.files.Durable;
import vantage.app.storage.DataFolder;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.predict.Sketch;
import vantage.engine.view.Rig;
import vantage.engine.view.Turntable;
import vantage.rules.capture.Move;

/**
 * The latest picture of each capture, ready for a browser, so that showing it computes nothing. It has y up, and the
 * rig's volume is the ball of radius 1 about the origin.
 */
@Component
public final class Sketches {
    /** Positions are stored as shorts, which reach twice the volume's radius. */
    private static final double SHORTS_IN_A_RADIUS = 1 << 14;

    private static final String FOLDER = "captures";

    private final Path data;

    /** Three little-endian shorts and three signed bytes for each point, in Base64. */
    record Layer(String positions, String normals, double spacing) {}

    record Table(Vec3 centre, double radius) {}

    /** {@code eye} is where the scanner stands for the next view. */
    record Picture(
            Layer measured,
            Layer gaps,
            Layer predicted,
            Layer next,
            @Nullable Vec3 eye,
            @Nullable Table table) {}

    private record Frame(Pose stageFromRig, double radius) {
        static Frame of(Rig rig) {
            Vec3 up = Bearing.upOf(rig);
            Vec3 across = up.perpendicular();
            var turn = new Pose(across, up, across.cross(up), Vec3.ZERO);
            return new Frame(
                    turn.times(Pose.translation(rig.volume().centre().times(-1))),
                    rig.volume().radius());
        }

        Vec3 place(Vec3 inRig) {
            return stageFromRig.apply(inRig).times(1 / radius);
        }

        Layer layer(PointCloud points, double spacing) {
            ByteBuffer positions = ByteBuffer.allocate(6 * points.size()).order(ByteOrder.LITTLE_ENDIAN);
            ByteBuffer normals = ByteBuffer.allocate(3 * points.size());
            for (int point = 0; point < points.size(); point++) {
                Vec3 at = place(points.position(point)).times(SHORTS_IN_A_RADIUS);
                Vec3 normal = stageFromRig.rotate(points.normal(point)).times(Byte.MAX_VALUE);
                positions.putShort((short) at.x()).putShort((short) at.y()).putShort((short) at.z());
                normals.put((byte) normal.x()).put((byte) normal.y()).put((byte) normal.z());
            }
            Base64.Encoder text = Base64.getEncoder();
            return new Layer(
                    text.encodeToString(positions.array()), text.encodeToString(normals.array()), spacing / radius);
        }
    }

    Sketches(DataFolder data) throws IOException {
        this.data = data.path();
        Files.createDirectories(this.data.resolve(FOLDER));
    }

    /** The path of a capture's picture within the data folder. */
    public static String placeOf(String captureId) {
        return FOLDER + "/" + captureId + ".json";
    }

    /** Empty until the first view has been chosen. */
    public Optional<byte[]> of(Session session) throws IOException {
        Path file = fileOf(session);
        return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    }

    void keep(Situation now, Sketch sketch, Move move) {
        Rig rig = now.greeting().rig();
        Frame frame = Frame.of(rig);
        Turntable table = rig.turntable();
        var picture = new Picture(
                frame.layer(sketch.measured(), sketch.measuredSpacing()),
                frame.layer(sketch.gaps(), sketch.guessedSpacing()),
                frame.layer(sketch.predicted(), sketch.guessedSpacing()),
                frame.layer(sketch.next(), sketch.guessedSpacing()),
                move.ends()
                        ? null
                        : frame.place(
                                rig.stops().get(move.stop()).rigFromCamera().shift()),
                table == null ? null : new Table(frame.place(table.centre()), table.radius() / frame.radius()));
        try {
            Durable.replace(
                    fileOf(now.session()), out -> out.write(JsonMapper.shared().writeValueAsBytes(picture)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path fileOf(Session session) {
        return data.resolve(placeOf(session.id()));
    }
}
