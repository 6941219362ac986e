package vantage.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.springframework.context.ConfigurableApplicationContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.capture.Capturing;
import vantage.app.capture.Onlooker;
import vantage.app.capture.Rehearsal;
import vantage.app.capture.account.Choice;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.StepDisplay;
import vantage.app.cli.frame.Subcommand;
import vantage.app.cli.frame.WarmUp;
import vantage.app.cli.plan.PlanFiles;
import vantage.app.cli.service.Serving;
import vantage.app.demo.Demo;
import vantage.app.files.Json;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.bench.Results;
import vantage.app.plan.Plan;
import vantage.app.plan.output.PlanText;
import vantage.app.publication.Register;
import vantage.app.report.Wording;
import vantage.app.review.Reviewing;
import vantage.app.rig.Rigs;
import vantage.app.service.Service;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.Recorder;
import vantage.rules.Rulebook;

@Command(
        name = "demo",
        description =
                "Plans a small generated collection, captures it with guidance, and makes and publishes its models.")
final class DemoCommand extends Subcommand {
    private record Done(String id, Rehearsal rehearsal, Outcome outcome, Path report) {}

    @Option(names = "--serve", description = "Then run the web service, full of the demo's campaign.")
    private boolean serve;

    @Mixin
    private Serving serving = new Serving();

    DemoCommand(Console console) {
        super(console);
    }

    @Override
    public Path defaultData() {
        return Path.of("vantage-demo");
    }

    @Override
    protected int run() throws IOException {
        WarmUp.start(Rulebook::warmUp, Recorder::warmUp);
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.DEMO)) {
            List<Done> done = make(data);
            return serve ? serving.serve(data, DemoCommand::open, console, json) : answer(done);
        }
    }

    /** Visitors to the service find what they left there, and one model that waits for their verdict. */
    private List<Done> make(DataFolder data) throws IOException {
        List<Done> done = new ArrayList<>();
        try (Workers workers = Workers.onEveryCore();
                ConfigurableApplicationContext application =
                        Beans.start(data, Campaigning.class, Capturing.class, Reviewing.class, Demo.class)) {
            Demo demo = application.getBean(Demo.class);
            if (serve && demo.isMade()) {
                return done;
            }
            show(demo.begin());
            for (Demo.Pot pot : Demo.POTS) {
                Done made = digitise(pot, demo, workers);
                done.add(made);
                boolean leftToVisitors = serve && done.size() == Demo.POTS.size();
                if (made.outcome().concerns().isEmpty() && !leftToVisitors) {
                    demo.publish(pot, made.outcome());
                }
            }
        }
        return done;
    }

    private static void open(Service service) {
        Demo.open(
                service.address(),
                service.beans().getBean(Register.class),
                service.beans().getBean(Rigs.class));
    }

    private int answer(List<Done> done) {
        if (json) {
            answerInJson(done);
        } else {
            answerInWords(done);
        }
        return done.stream().allMatch(each -> each.outcome().concerns().isEmpty()) ? ExitStatus.DONE : ExitStatus.LOOK;
    }

    private void show(Plan plan) throws IOException {
        try (var files = new PlanFiles(planFolder())) {
            files.write(plan);
        }
        PlanText.summary(plan).forEach(console::say);
    }

    private Done digitise(Demo.Pot pot, Demo demo, Workers workers) throws IOException {
        console.say("\nObject " + pot.id());
        try (StepDisplay display = new StepDisplay(console)) {
            Progress progress = display.begin("Capture with guidance");
            Demo.Taken taken = demo.capture(pot, workers, new Onlooker() {
                @Override
                public void asking(int number, Choice choice) {
                    progress.reached(choice.coverage());
                }
            });
            display.end();
            Outcome outcome = demo.finish(taken, workers, display);
            return new Done(
                    pot.id(),
                    taken.rehearsal(),
                    outcome,
                    demo.resultsOf(pot.id()).resolve(Results.REPORT));
        }
    }

    private void answerInWords(List<Done> done) {
        console.say("");
        int saved = 0;
        for (Done each : done) {
            Rehearsal rehearsal = each.rehearsal();
            console.answer(each.id() + ": " + Wording.count(rehearsal.views(), "guided view") + " measured "
                    + Wording.share(rehearsal.truth().reached()) + " of the reachable surface. An even spread needs "
                    + rehearsal.evenSpreadViews() + ".");
            each.outcome().concerns().forEach(concern -> console.answer("  - " + concern));
            saved += rehearsal.evenSpreadViews() - rehearsal.views();
        }
        console.answer("Views saved: " + saved + ".\n\nOpen these in a browser:\n  "
                + planFolder().resolve(PlanFiles.PAGE));
        done.forEach(each -> console.answer("  " + each.report()));
        console.answer("\nTo see it all in the web service, run this again with --serve.");
    }

    private void answerInJson(List<Done> done) {
        Json.writeObject(console.answers(), answer -> {
            answer.writeStringProperty(
                            "plan", planFolder().resolve(PlanFiles.PAGE).toString())
                    .writeArrayPropertyStart("objects");
            done.forEach(each -> answer.writeStartObject()
                    .writeStringProperty("id", each.id())
                    .writeNumberProperty("views", each.rehearsal().views())
                    .writeNumberProperty("evenSpreadViews", each.rehearsal().evenSpreadViews())
                    .writeNumberProperty(
                            "trueCoverage", each.rehearsal().truth().reached())
                    .writeStringProperty("report", each.report().toString())
                    .writeEndObject());
            answer.writeEndArray();
        });
    }

    private Path planFolder() {
        return data().resolve("plan");
    }
}
