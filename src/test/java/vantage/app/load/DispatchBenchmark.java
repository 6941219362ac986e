package vantage.app.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.util.FileSystemUtils;
import vantage.app.intake.Description;
import vantage.app.intake.Submission;
import vantage.app.intake.Units;
import vantage.app.pipeline.Duty;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Digitisations;
import vantage.app.storage.Receipt;
import vantage.app.storage.Receipts;
import vantage.app.storage.Servers;
import vantage.app.storage.Tenancy;
import vantage.app.storage.TestServers;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Stage;
import vantage.processes.Node;
import vantage.processes.Shift;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.processes.Workflow;

/**
 * How many steps a second one PostgreSQL hands out. The workers compute nothing, but each step is locked, reads the earlier
 * receipts, saves one of 23 rows and is reported, as a real one is. The arguments are the objects that are timed, those
 * that wait behind them, and the workers.
 */
public final class DispatchBenchmark {
    private static final List<Topic> TOPICS = Stream.of(
                    Duty.PLAN,
                    Duty.ACQUIRE,
                    Duty.CLEAN,
                    Duty.REGISTER_AND_MERGE,
                    Duty.SIMPLIFY,
                    Duty.TEXTURE,
                    Duty.CONFORM)
            .map(Duty::topic)
            .toList();

    private DispatchBenchmark() {}

    private record Idle(Topic topic, Receipts receipts, List<CountDownLatch> counts) implements Step {
        @Override
        public Verdict run(StepCall call) {
            receipts.of(call.digitisationId());
            call.record(() -> receipts.save(call.digitisationId(), receipt(call.taskId())));
            counts.forEach(CountDownLatch::countDown);
            return Verdict.SOUND;
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int timed = Integer.parseInt(arguments[0]);
        int waiting = Integer.parseInt(arguments[1]);
        int workers = Integer.parseInt(arguments[2]);
        Path folder = Files.createTempDirectory("dispatch");
        try (var data = DataFolder.open(folder, DataFolder.Use.WORK, Servers.of(TestServers.newDatabase()));
                var beans = TestServers.storageOf(data)) {
            DataSource database = beans.getBean(DataSource.class);
            PlatformTransactionManager transactions = beans.getBean(PlatformTransactionManager.class);
            JdbcClient sql = beans.getBean(JdbcClient.class);
            try (var service = new Workflow(database, transactions);
                    var node = Workflow.joining(database, transactions, id -> Tenancy.tell(sql, id))) {
                var nothing = new Submission(new Description(Map.of()), Units.MILLIMETRES, List.of(), List.of());
                int warming = timed / 2;
                for (int object = 0; object < warming + timed + waiting; object++) {
                    service.startUnattended(beans.getBean(Digitisations.class).begin(nothing));
                }
                sql.sql("analyze").update();
                double rate = measure(node, beans.getBean(Receipts.class), warming, timed, workers);
                System.out.printf(
                        Locale.ROOT,
                        "%.0f steps a second, by %d workers, with %,d objects waiting%n",
                        rate,
                        workers,
                        waiting);
            }
        }
        FileSystemUtils.deleteRecursively(folder);
    }

    private static double measure(Workflow workflow, Receipts receipts, int warming, int timed, int workers)
            throws InterruptedException {
        var warm = new CountDownLatch(warming * TOPICS.size());
        var done = new CountDownLatch((warming + timed) * TOPICS.size());
        List<Idle> steps = TOPICS.stream()
                .map(topic -> new Idle(topic, receipts, List.of(warm, done)))
                .toList();
        List<Shift> shifts = new ArrayList<>();
        for (int worker = 0; worker < workers; worker++) {
            shifts.add(workflow.shift("worker", new Node(worker + ".", 1L << 30, Duration.ofMinutes(1), false), steps));
        }
        warm.await();
        long start = System.nanoTime();
        done.await();
        double seconds = (System.nanoTime() - start) / 1e9;
        shifts.forEach(Shift::close);
        return timed * TOPICS.size() / seconds;
    }

    private static Receipt receipt(String task) {
        var file = new DigitalFile(DigitalFile.Role.INTERMEDIATE, "a.ply", "0".repeat(64), "model/ply", 1, 1, 1);
        List<DigitalFile> files = List.of(file, file, file, file);
        List<Figure> figures = IntStream.range(0, 6)
                .mapToObj(each -> new Figure("Figure " + each, each, Figure.Unit.NUMBER))
                .toList();
        var decision = new Decision("A rule", "An outcome", "A sentence that gives the reason for the outcome.");
        var step = new CompletedStep(
                Stage.CLEAN,
                Instant.now(),
                Instant.now(),
                "Vantage",
                files,
                files,
                figures,
                figures,
                List.of(decision, decision));
        return new Receipt(task, step, List.of(), List.of(), false);
    }
}
