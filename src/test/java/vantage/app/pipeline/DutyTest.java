package vantage.app.pipeline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.History;
import vantage.app.storage.Receipt;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;
import vantage.processes.Topic;

class DutyTest {
    private static final List<String> IN_ORDER =
            List.of("bench", "plan", "acquire", "clean", "merge", "simplify", "texture", "conform", "elsewhere");

    @Test
    void theDiagramAndTheListNameTheSameSteps() throws IOException {
        String diagram = IOUtils.resourceToString("/vantage/processes/object.bpmn", StandardCharsets.UTF_8);
        Set<Topic> asked = Pattern.compile("camunda:topic=\"([^\"]*)")
                .matcher(diagram)
                .results()
                .map(found -> new Topic(found.group(1)))
                .collect(Collectors.toSet());

        assertThat(Stream.concat(Stream.of(Duty.values()).map(Duty::topic), Stream.of(Topic.PUBLISH)))
                .containsExactlyInAnyOrderElementsOf(asked);
    }

    @Test
    void aStepUsesOnlyThoseBeforeIt() {
        JavaClasses steps = new ClassFileImporter().importPackages("vantage.app.pipeline");
        String[] packages =
                IN_ORDER.stream().map("vantage.app.pipeline."::concat).toArray(String[]::new);
        for (int step = 0; step < packages.length - 1; step++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[step])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, step + 1, packages.length))
                    .check(steps);
        }
    }

    @Test
    void theReceiptOfOneStepDoesNotPassForAnotherOfItsStage() {
        var added = new Topic("SMOOTH");

        assertThat(after("CLEAN").receiptOf(Stage.CLEAN, Duty.CLEAN.topic())).isPresent();
        assertThat(after("CLEAN").receiptOf(Stage.CLEAN, added)).isEmpty();
        assertThat(after(null).receiptOf(Stage.CLEAN, added))
                .as("done in other software")
                .isPresent();
        assertThat(after(null).receiptOf(Stage.REGISTER, added)).isEmpty();
    }

    @Test
    void mergingDepthsNeedsMemoryForTheirPoints() {
        assertThat(Duty.MERGE_DEPTHS.work.memoryBytes(after("MEASURE_DEPTH"))).isEqualTo(300_000_000);
    }

    private static History after(String topic) {
        var points = new DigitalFile(
                DigitalFile.Role.INTERMEDIATE, "a.cleaned.ply", "0".repeat(64), "application/ply", 1, 3_000_000, 0);
        var step = new CompletedStep(
                Stage.CLEAN,
                Instant.EPOCH,
                Instant.EPOCH,
                "Vantage",
                List.of(),
                List.of(points),
                List.of(),
                List.of(),
                List.of());
        return new History(List.of(new Receipt("task", topic, step, List.of(), List.of(), false)), Corrections.NONE);
    }
}
