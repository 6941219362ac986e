package vantage.app.cli.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;
import vantage.app.report.Wording;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;

@Command(name = "inspect", description = "Says what each file holds.")
public final class InspectCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A scan or a model.")
    private List<String> files = List.of();

    public InspectCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() {
        List<Inspection> inspections;
        try (Workers workers = Workers.onEveryCore()) {
            inspections = workers.map(files.size(), index -> inspect(files.get(index)));
        }
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                answer.writeArrayPropertyStart("files");
                inspections.forEach(inspection -> inspection.writeTo(answer));
                answer.writeEndArray();
            });
        } else {
            inspections.forEach(inspection -> inspection.sayOn(console));
        }
        return inspections.stream().anyMatch(Unreadable.class::isInstance) ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
    }

    private static Inspection inspect(String file) {
        try {
            List<Contents> scans = new ArrayList<>();
            List<String> doubts =
                    ScanFiles.readEach(Source.of(Path.of(file), file), scan -> scans.add(Contents.of(scan)));
            return new Scans(file, scans, doubts);
        } catch (BadScanException e) {
            return new Unreadable(file, String.valueOf(e.getMessage()));
        }
    }

    private interface Inspection {
        void writeTo(JsonGenerator answer);

        void sayOn(Console console);
    }

    private record Unreadable(String file, String error) implements Inspection {
        @Override
        public void writeTo(JsonGenerator answer) {
            answer.writeStartObject()
                    .writeStringProperty("file", file)
                    .writeStringProperty("error", error)
                    .writeEndObject();
        }

        @Override
        public void sayOn(Console console) {
            console.say(error);
        }
    }

    private record Scans(String file, List<Contents> scans, List<String> doubts) implements Inspection {
        @Override
        public void writeTo(JsonGenerator answer) {
            whole().writeTo(answer.writeStartObject().writeStringProperty("file", file));
            answer.writeArrayPropertyStart("scans");
            for (Contents scan : scans) {
                scan.writeTo(answer.writeStartObject().writeStringProperty("name", scan.name));
                answer.writeEndObject();
            }
            answer.writeEndArray().writeArrayPropertyStart("doubts");
            doubts.forEach(answer::writeString);
            answer.writeEndArray().writeEndObject();
        }

        @Override
        public void sayOn(Console console) {
            console.answer(file + ": " + whole().inWords());
            if (!scans.get(0).name.equals(file)) {
                scans.forEach(scan -> console.answer("  " + scan.name + ": " + scan.inWords()));
            }
            doubts.forEach(console::say);
        }

        private Contents whole() {
            return scans.stream().reduce(Contents::with).orElseThrow();
        }
    }

    private record Contents(
            String name,
            String format,
            long points,
            long triangles,
            long dropped,
            boolean colour,
            boolean texture,
            Bounds bounds,
            @Nullable String units) {
        static Contents of(ScanFile scan) {
            return new Contents(
                    scan.name(),
                    scan.format(),
                    scan.points().size(),
                    scan.triangleCount(),
                    scan.droppedPoints(),
                    scan.points().hasColours(),
                    scan.hasTexture(),
                    scan.points().bounds(),
                    scan.units());
        }

        Contents with(Contents other) {
            return new Contents(
                    name,
                    format.equals(other.format) ? format : "several formats",
                    points + other.points,
                    triangles + other.triangles,
                    dropped + other.dropped,
                    colour || other.colour,
                    texture || other.texture,
                    bounds.union(other.bounds),
                    Objects.equals(units, other.units) ? units : null);
        }

        void writeTo(JsonGenerator answer) {
            answer.writeStringProperty("format", format)
                    .writeNumberProperty("points", points)
                    .writeNumberProperty("triangles", triangles)
                    .writeNumberProperty("droppedPoints", dropped)
                    .writeBooleanProperty("colour", colour)
                    .writeBooleanProperty("texture", texture)
                    .writeStringProperty("units", units);
            answer.writeName("min").writeArray(coordinates(bounds.min()), 0, 3);
            answer.writeName("max").writeArray(coordinates(bounds.max()), 0, 3);
        }

        String inWords() {
            Vec3 size = bounds.size();
            return format + ", " + Wording.count(points, "point")
                    + (colour ? " with colour" : "")
                    + (dropped > 0 ? " (and " + dropped + " with no position)" : "")
                    + (triangles > 0 ? ", " + Wording.count(triangles, "triangle") : "")
                    + (texture ? " with a texture" : "")
                    + ", " + Wording.number(size.x()) + " x " + Wording.number(size.y()) + " x "
                    + Wording.number(size.z())
                    + (units == null ? " (units not stated)" : " " + units);
        }

        private static double[] coordinates(Vec3 point) {
            return new double[] {point.x(), point.y(), point.z()};
        }
    }
}
