package vantage.app.campaign;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Assignment;
import vantage.app.campaign.approval.Overview;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.delivery.OutFolder;
import vantage.app.intake.Description;
import vantage.app.intake.Intake;
import vantage.app.intake.Key;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Problem;
import vantage.app.inventory.ReadOptions;
import vantage.app.pipeline.Unwatched;
import vantage.app.pipeline.bench.Results;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** A data folder with its engines running, and what a manager and a technician do there. */
final class Office implements AutoCloseable {
    static final String HEADINGS = "id,title,material,dimensions,restrictions,purpose";
    static final String VASE = "vase,Lekythos,terracotta,30 x 12 x 12 cm,,web";
    static final String VASE_NO_LASER = VASE.replace(",,", ",no laser,");
    static final String BUST = "bust,Head of a youth,marble,35 x 25 x 25 cm,,web";
    static final String SCANNER = "nextengine-hd";
    static final String CAMERA = "camera-handheld";
    static final UnaryOperator<Terms> EQUIPPED =
            terms -> terms.withInstitution("institution.yaml", "owns: [" + SCANNER + ", " + CAMERA + ", faro-focus3d]")
                    .withRules(Map.of());

    private final Path folder;
    private final DataFolder data;
    private final AnnotationConfigApplicationContext beans = new AnnotationConfigApplicationContext();

    Office(Path folder) {
        this.folder = folder;
        data = DataFolder.open(folder.resolve("data"), DataFolder.Use.WORK);
        beans.getBeanFactory().registerSingleton("dataFolder", data);
        beans.register(Campaigning.class);
        beans.refresh();
    }

    <T> T bean(Class<T> type) {
        return beans.getBean(type);
    }

    Inventory inventory(String headings, List<String> rows) throws IOException {
        Path file = Files.createTempFile(folder, "inventory", ".csv");
        return Inventory.read(Files.writeString(file, headings + "\n" + String.join("\n", rows)), ReadOptions.NONE);
    }

    Briefing plan(String name, String... rows) throws IOException {
        return bean(Campaigns.class).plan(name, inventory(HEADINGS, List.of(rows)), EQUIPPED, List.of());
    }

    Briefing review(String name) {
        return bean(Campaigns.class).review(name, UnaryOperator.identity(), List.of());
    }

    Overview approve(String name) {
        return bean(Campaigns.class).approve(name, "the manager", Progress.UNHEARD);
    }

    Assignment assign(String name, String id) {
        return bean(Workshop.class)
                .assign(new Description(Map.of(Key.ID, id)), name)
                .orElseThrow();
    }

    String processOf(String name, String id) {
        return assign(name, id).commission().digitisationId();
    }

    static String problemsOf(Briefing briefing) {
        return briefing.plan().problems().stream().map(Problem::message).collect(Collectors.joining("\n"));
    }

    static void refused(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(BadInputException.class).hasMessageContaining(words);
    }

    /** Takes one small scan of a dome through the seven steps, and returns the folder of results. */
    Path digitise(String name, String id) throws IOException {
        Path scans = Files.createTempDirectory(folder, "scans");
        var points = new StringBuilder();
        for (int x = -20; x <= 20; x++) {
            for (int y = -20; y <= 20; y++) {
                points.append(x + " " + y + " " + (200 - Math.sqrt(1600 - x * x - y * y)) + "\n");
            }
        }
        Files.writeString(scans.resolve("dome.xyz"), points);
        Path out = Files.createTempDirectory(folder, "out");
        try (Workers workers = Workers.onEveryCore();
                OutFolder results = OutFolder.open(out, Results.ALL)) {
            var typed = new Description(Map.of(
                    Key.ID,
                    id,
                    Key.UNITS,
                    "mm",
                    Key.TYPE,
                    "dome",
                    Key.LANGUAGE,
                    "en",
                    Key.INSTITUTION,
                    "Museum",
                    Key.RIGHTS,
                    "http://creativecommons.org/licenses/by/4.0/",
                    Key.BASE_URL,
                    "https://museum.example.org/3d/"));
            bean(Workshop.class)
                    .digitise(
                            Intake.of(scans, typed, DataFolder::isAt, workers),
                            assign(name, id),
                            results,
                            workers,
                            new Unwatched());
        }
        return out;
    }

    @Override
    public void close() {
        beans.close();
        data.close();
    }
}
