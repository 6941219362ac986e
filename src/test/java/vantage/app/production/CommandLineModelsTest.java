package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import vantage.app.delivery.OutFolder;
import vantage.app.intake.Description;
import vantage.app.intake.Intake;
import vantage.app.intake.Key;
import vantage.app.pipeline.Digitiser;
import vantage.app.pipeline.Watcher;
import vantage.app.pipeline.bench.Results;
import vantage.app.sample.SmallScans;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.account.Stage;
import vantage.processes.Standing;
import vantage.processes.Workflow;

class CommandLineModelsTest {
    @TempDir
    Path folder;

    private record Audience(boolean spoils) implements Watcher {
        @Override
        public void resumed() {}

        @Override
        public Progress began(Stage stage) {
            if (spoils) {
                throw new ArithmeticException();
            }
            return Progress.UNHEARD;
        }

        @Override
        public void ended(Stage stage) {}
    }

    @Test
    void theLatestWaitsForTheRegistrarAndARunThatItReplacedBeginsAfresh() throws IOException {
        SmallScans.write(folder.resolve("scans/view.ply"), 30);
        try (DataFolder data = DataFolder.open(folder.resolve("data"), DataFolder.Use.WORK);
                var beans = new AnnotationConfigApplicationContext()) {
            beans.getBeanFactory().registerSingleton("dataFolder", data);
            beans.register(Producing.class);
            beans.refresh();
            Directory directory = beans.getBean(Directory.class);
            assertThatThrownBy(() -> digitise(beans, "First", true)).isInstanceOf(ArithmeticException.class);
            String failed = directory.incidents().get(0).digitisation();

            digitise(beans, "Second", false);

            assertThat(directory.all())
                    .singleElement()
                    .returns("Second", Entry::title)
                    .returns(Status.TO_REVIEW, Entry::status);
            assertThat(beans.getBean(Workflow.class).standing(failed)).isEqualTo(Standing.REJECTED);
            assertThatThrownBy(() -> digitise(beans, "First", true)).isInstanceOf(ArithmeticException.class);
        }
    }

    private void digitise(AnnotationConfigApplicationContext beans, String title, boolean spoilt) throws IOException {
        var typed = new Description(Map.of(Key.ID, "1", Key.TITLE, title, Key.UNITS, "mm", Key.PURPOSE, "web"));
        try (Workers workers = Workers.onEveryCore();
                OutFolder out = OutFolder.open(Files.createTempDirectory(folder, "out"), Results.ALL)) {
            beans.getBean(Digitiser.class)
                    .digitise(
                            Intake.of(folder.resolve("scans"), typed, DataFolder::isAt, workers),
                            out,
                            workers,
                            new Audience(spoilt));
        }
    }
}
