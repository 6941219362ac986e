package vantage.app.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import vantage.app.BadInputException;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Bearing;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Query;
import vantage.engine.work.Workers;
import vantage.rules.search.Contents;
import vantage.rules.search.Looks;
import vantage.sensor.photo.Drawings;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Wireframes;

/**
 * What somebody searches with, before anything has been decided about it.
 *
 * @param name what to call it in messages
 * @param readings one or more ways to take it, none of them blank
 */
public record Inquiry(String name, List<Query> readings) {
    /** A mesh of a sherd is searched with as so many points. */
    private static final int SHERD_POINTS = 8000;

    public Inquiry {
        readings = readings.stream().filter(reading -> !reading.isBlank()).toList();
        if (readings.isEmpty()) {
            throw new BadInputException(name + ": this shows too little surface to search with. Use a fuller scan.");
        }
    }

    public static Inquiry ofFile(Path file, String name, Workers workers) {
        if (Drawings.isDrawing(name)) {
            return new Inquiry(name, List.of(Query.of(Drawings.read(file, name))));
        }
        return new Inquiry(
                name,
                Wireframes.read(file, name)
                        .map(lines -> List.of(Query.of(lines)))
                        .orElseGet(() -> {
                            ScanFile read = ScanFiles.read(file, name);
                            return Query.readingsOf(read.mesh().withVertices(read.colouredPoints()), workers);
                        }));
    }

    static Inquiry ofModel(Mesh model, String name, Workers workers) {
        return new Inquiry(name, List.of(Query.ofModel(model, workers)));
    }

    Contents contents() {
        Query query = likeliest();
        return switch (query.kind()) {
            case DRAWING -> new Contents(Contents.Stuff.PICTURE, false);
            case WIREFRAME -> new Contents(Contents.Stuff.LINES, false);
            case MODEL -> new Contents(Contents.Stuff.WHOLE_MESH, false);
            default ->
                new Contents(Contents.Stuff.SURFACE, query.scan().points().hasColours());
        };
    }

    /** Empty for what cannot be a sherd. */
    Optional<Looks> looks(double wholeFit) {
        return Optional.of(likeliest())
                .filter(query -> query.kind() == Kind.SCAN || (query.kind() == Kind.MODEL && !query.isRound()))
                .map(Bearing::of)
                .map(bearing -> new Looks(bearing.flatness(), bearing.lopsidedness(), bearing.raggedness(), wholeFit));
    }

    /**
     * The readings of it as one kind; none if it cannot be that. An open mesh stays both a scan and a model for a
     * method that can tell.
     */
    List<Query> as(Kind kind, Set<Kind> answered, Workers workers) {
        if (kind == Kind.SHERD && last().kind() == Kind.MODEL) {
            return Query.readingsOf(AreaSample.of(last().mesh(), SHERD_POINTS).places(), workers).stream()
                    .map(reading -> reading.as(kind))
                    .toList();
        }
        if (kind == Kind.COLOURED_SCAN && !contents().coloured()) {
            return List.of();
        }
        boolean either = kind != Kind.SHERD && answered.containsAll(Set.of(Kind.SCAN, Kind.MODEL));
        if (readings.stream().noneMatch(reading -> reading.kind().medium().equals(kind.medium()))) {
            return List.of();
        }
        return readings.stream()
                .filter(reading -> either || reading.kind().medium().equals(kind.medium()))
                .map(reading -> reading.kind() == Kind.SCAN && kind != Kind.MODEL ? reading.as(kind) : reading)
                .toList();
    }

    /** A mesh that is read both ways is read as a model first, and is more likely one if it is round. */
    private Query likeliest() {
        return readings.size() > 1 && readings.get(0).isRound() ? readings.get(0) : last();
    }

    private Query last() {
        return readings.get(readings.size() - 1);
    }
}
