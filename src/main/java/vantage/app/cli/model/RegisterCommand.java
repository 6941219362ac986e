package vantage.app.cli.model;

import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.cli.frame.Subcommand;
import vantage.app.cli.frame.WarmUp;
import vantage.app.delivery.PoseList;
import vantage.app.geometry.ClearedScan;
import vantage.app.geometry.Layout;
import vantage.app.geometry.Prepared;
import vantage.app.geometry.ScanPlacer;
import vantage.app.geometry.Starts;
import vantage.app.intake.GivenScan;
import vantage.app.intake.Twins;
import vantage.app.report.Wording;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.register.Hints;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.Rulebook;
import vantage.rules.processing.Processing;

@Command(name = "register", description = "Places scans in one frame, and gives the pose of each.")
public final class RegisterCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "SCAN", description = "A scan, in any pose. All must have the same units.")
    private List<String> files = List.of();

    public RegisterCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() {

        WarmUp.start(Rulebook::warmUp);
        PoseList poses;
        try (Workers workers = Workers.onEveryCore()) {
            poses = register(workers);
        }
        if (json) {
            poses.writeTo(console.answers());
        } else {
            answerInWords(poses);
        }
        return ExitStatus.DONE;
    }

    /** A copy of a scan takes no part, and is given the pose of its original. */
    private PoseList register(Workers workers) {
        List<GivenScan> scans = GivenScan.allIn(files, console::say, workers);
        var twins = new Twins(scans.stream().map(GivenScan::identity).toList());
        IntStream.range(0, scans.size())
                .filter(twins::isCopy)
                .forEach(copy -> console.say(scans.get(copy).name() + ": "
                        + Twins.copyOf(scans.get(twins.originalOf(copy)).name())));
        List<Integer> originals = IntStream.range(0, scans.size())
                .filter(scan -> !twins.isCopy(scan))
                .boxed()
                .toList();
        Layout layout = place(originals.stream().map(scans::get).toList(), workers);
        return new PoseList(IntStream.range(0, scans.size())
                .mapToObj(scan -> PoseList.Entry.of(
                        scans.get(scan).name(), layout.poses().get(originals.indexOf(twins.originalOf(scan)))))
                .toList());
    }

    private Layout place(List<GivenScan> scans, Workers workers) {
        List<PointCloud> raw = scans.stream().map(GivenScan::points).toList();
        Hints hints = Starts.of(scans.stream().map(GivenScan::stated).toList());
        try (StepDisplay display = new StepDisplay(console)) {
            Progress progress = display.begin("Place " + Wording.count(raw.size(), "scan"));

            Processing settings = ScanPlacer.chooseSettings(workers.map(raw.size(), scan -> Survey.of(raw.get(scan))));
            Prepared prepared = Prepared.of(
                    raw.size(), raw::get, settings, ClearedScan.UNITS_UNKNOWN, workers, progress.part(0, 0.2));
            Layout layout =
                    new ScanPlacer(workers).place(prepared.scans(), hints, prepared.settings(), progress.part(0.2, 1));
            display.end();
            return layout;
        }
    }

    private void answerInWords(PoseList poses) {
        for (PoseList.Entry scan : poses.scans()) {
            console.answer(
                    scan.file() + (scan.modelFromScan() == null ? ": left out. " : ": placed. ") + scan.reason());
        }
        console.say("Add --json to get the poses as matrices.");
    }
}
