package vantage.app.cli.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.change.ChangePage;
import vantage.app.change.Comparer;
import vantage.app.change.Findings;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.cli.frame.WarmUp;
import vantage.app.delivery.OutFolder;
import vantage.app.files.Folders;
import vantage.app.files.Json;
import vantage.app.intake.Units;
import vantage.engine.work.Workers;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.write.PlyWriter;

@Command(name = "compare", description = "Aligns two digitisations of one object, and measures what has changed.")
public final class CompareCommand extends Subcommand {
    private static final String PAGE = "change.html";
    private static final String MAP = "change.ply";

    @Parameters(index = "0", paramLabel = "BEFORE", description = "The earlier model or scan.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "AFTER", description = "The later one, in any pose.")
    private Path after = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write the coloured map there, as a page and as a model.")
    private @Nullable Path out;

    @Option(names = "--units", paramLabel = "UNITS", description = "Of a file that states none: mm, cm, m or in.")
    private @Nullable String units;

    @Option(names = "--same-frame", description = "The two already lie over each other, so only refine the fit.")
    private boolean sameFrame;

    public CompareCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        Units stated = units == null ? null : Units.typedAs(units, "--units");
        WarmUp.start(Rulebook::warmUp);
        try (Workers workers = Workers.onEveryCore();
                OutFolder folder = out == null ? null : OutFolder.open(out, List.of(PAGE, MAP))) {
            Findings findings =
                    new Comparer(workers).compare(ScanFiles.read(before), ScanFiles.read(after), stated, sameFrame);
            if (folder != null) {
                folder.write(Map.of(
                        PAGE,
                                page -> ChangePage.write(
                                        findings, Folders.nameOf(before), Folders.nameOf(after), workers, page),
                        MAP, file -> PlyWriter.write(findings.map(), file)));
            }
            answer(findings);
            return findings.doubtful() ? ExitStatus.LOOK : ExitStatus.DONE;
        } catch (Comparer.UnalignedException unaligned) {
            refuse("The two cannot be laid over each other surely, so nothing was measured. " + unaligned.getMessage()
                    + " If they already share a frame, add --same-frame.");
            return ExitStatus.LOOK;
        }
    }

    private void answer(Findings findings) {
        if (json) {
            HousePolicy.inForce().notice().ifPresent(console::say);
            Json.writeObject(console.answers(), answer -> write(findings, answer));
        } else {
            findings.sentences().forEach(console::answer);
            console.say(
                    out == null
                            ? "Add --out DIR to get a coloured map."
                            : "Open " + out.resolve(PAGE) + " to see where.");
        }
    }

    private void refuse(String reason) {
        HousePolicy.inForce().notice().ifPresent(console::say);
        console.say(reason);
        if (json) {
            Json.writeObject(console.answers(), answer -> {
                Stream.of("pose", "median", "max", "changedShare").forEach(answer::writeNullProperty);
                answer.writeStringProperty("reason", reason);
            });
        }
    }

    private static void write(Findings findings, JsonGenerator answer) {
        answer.writeArrayPropertyStart("pose");
        for (double[] row : findings.beforeFromAfter().rows()) {
            Arrays.setAll(row, column -> column < 3 ? row[column] * findings.afterScale() : row[column]);
            answer.writeArray(row, 0, row.length);
        }
        answer.writeEndArray()
                .writeNumberProperty("median", findings.median())
                .writeNumberProperty("max", findings.max())
                .writeNumberProperty("changedShare", findings.change().share())
                .writeNumberProperty("volumeLost", findings.change().volumeLost())
                .writeNumberProperty("volumeGained", findings.change().volumeGained())
                .writeNumberProperty("noiseLevel", findings.level())
                .writeNumberProperty("comparedShare", findings.comparedShare())
                .writeStringProperty("units", findings.units())
                .writeStringProperty("reason", findings.ruling().reason());
    }
}
