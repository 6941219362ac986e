package vantage.app.pipeline.texture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import vantage.app.BadInputException;
import vantage.app.intake.Marks;
import vantage.app.intake.Starts;
import vantage.app.pipeline.acquire.Scale;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.texture.PickedPoints.Ruled;
import vantage.engine.paint.ColourCard;
import vantage.engine.paint.ColourCorrection;
import vantage.engine.photo.Camera;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Figure;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;

/** Puts to use the points that a person picked in photographs. What the rules doubt is named, and not used. */
record MarkedPhotographs(List<PhotoFile> files, Bench bench) {
    /** The cameras that picked pairs give, in the master's frame. */
    Map<String, Camera> cameras() {
        double factor = Scale.factorOf(bench);
        Map<String, Camera> cameras = new HashMap<>();
        bench.submission().description().picks().stream()
                .collect(Collectors.groupingBy(Marks.Pair::photograph, TreeMap::new, Collectors.toList()))
                .forEach((name, pairs) -> use(name, "The picks", file -> {
                    Ruled<Camera> placed = PickedPoints.place(file, pairs);
                    bench.notebook().measured(Notebook.count("Pairs picked in " + file.name(), pairs.size()));
                    cameras.put(file.name(), decided(placed, file).scaled(factor));
                }));
        return cameras;
    }

    /** What the colour card calls for. */
    ColourCorrection correction() {
        List<ColourCorrection> found = new ArrayList<>();
        bench.submission()
                .description()
                .colourCard()
                .ifPresent(card -> use(card.photograph(), "The colour card's corners", file -> {
                    Ruled<ColourCard.Read> read = PickedPoints.readCard(file, card);
                    bench.notebook()
                            .measuredOf(
                                    file.name(),
                                    new Figure(
                                            "Colour card's delta E before",
                                            read.value().errorBefore(),
                                            Figure.Unit.NUMBER),
                                    new Figure(
                                            "Colour card's delta E after",
                                            read.value().errorAfter(),
                                            Figure.Unit.NUMBER));
                    found.add(decided(read, file).correction());
                }));
        return found.isEmpty() ? ColourCorrection.NONE : found.get(0);
    }

    private <T> T decided(Ruled<T> ruled, PhotoFile file) {
        Ruling<Acceptance> ruling = ruled.ruling();
        bench.notebook().decided(new Decision(ruling.rule(), ruling.outcome() + ": " + file.name(), ruling.reason()));
        return ruled.value();
    }

    private void use(String name, String what, Consumer<PhotoFile> work) {
        List<String> meant =
                Starts.meantBy(name, files.stream().map(PhotoFile::name).toList());
        String unused = what + " in " + Source.lastPart(name) + " were not used. ";
        if (meant.size() != 1) {
            bench.notebook()
                    .worry(unused + (meant.isEmpty() ? "No photograph has" : "Several photographs have")
                            + " that name.");
            return;
        }
        try {
            files.stream().filter(file -> meant.contains(file.name())).forEach(work);
        } catch (BadInputException doubt) {
            bench.notebook().worry(unused + doubt.getMessage());
        }
    }
}
