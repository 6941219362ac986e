package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.app.Software;
import vantage.app.change.Findings;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.PolicyFile;
import vantage.app.intake.Description;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Units;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.plan.Campaign;
import vantage.app.plan.Plan;
import vantage.app.plan.output.Summary;
import vantage.engine.change.Change;
import vantage.ontology.account.Stage;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.PolicyNumber;
import vantage.rules.Ruling;
import vantage.rules.delivery.DeliveryPolicy;
import vantage.rules.delivery.Profile;
import vantage.rules.processing.ProcessingPolicy;
import vantage.rules.search.RoutePolicy;
import vantage.rules.size.SizePolicy;
import vantage.rules.standard.Standards;
import vantage.rules.technique.TechniquePolicy;

class PolicyFileTest {
    private static final Submission ONE_SCAN = new Submission(
            Description.NONE,
            Units.MILLIMETRES,
            List.of(new SubmittedScan("a.ply", "0".repeat(64), Path.of("a.ply"))),
            List.of());

    @TempDir
    Path scratch;

    @Test
    void itChangesTheNumbersThatItNamesAndNoOthers() throws IOException {
        HousePolicy house = PolicyFile.read(written("""
                delivery:
                  light:
                    triangles: 30000 # for old telephones
                  light.tolerance: .004
                processing.mostPoints: 5000000
                search.sherds.2.raggedness: 8
                technique.assumptions.bulkyKg: 15
                size:
                  mostDifference: 1.50
                scene:
                """));

        assertThat(house.amend(DeliveryPolicy.STANDARD).light()).isEqualTo(new Profile("light", 30_000, 2048, 0.004));
        assertThat(house.amend(DeliveryPolicy.STANDARD).study()).isEqualTo(DeliveryPolicy.STANDARD.study());
        assertThat(house.amend(ProcessingPolicy.STANDARD).mostPoints()).isEqualTo(5_000_000);
        assertThat(house.amend(RoutePolicy.STANDARD).sherds().get(1).raggedness())
                .isEqualTo(8);
        assertThat(house.amend(TechniquePolicy.STANDARD).assumptions().bulkyKg())
                .isEqualTo(15);
        assertThat(house.amend(SizePolicy.STANDARD)).isEqualTo(SizePolicy.STANDARD);
        assertThat(house.changes()).hasSize(5);
    }

    @Test
    void everyStandardNumberIsPossibleAndIsNoChange() throws IOException {
        String all = Standards.numbers().stream()
                .map(number -> number.name() + ": " + PolicyNumber.plain(number.value()))
                .collect(Collectors.joining("\n"));

        assertThat(PolicyFile.read(written(all)).changes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            surface.mostFiled: 0.1           | Did you mean mostFilled?
            surfase.mostFilled: 0.1          | Did you mean surface?
            mostFilled: 0.1                  | A name begins with its decision
            surface: 0.1                     | mostImbalance, mostFilled
            technique.weights.web: 1         | set with your equipment
            surface.mostFilled: 0,1          | a decimal point
            surface.mostFilled: 10%          | no unit
            surface.mostFilled: .nan         | must be a number
            surface.mostFilled:              | such as 0.25
            surface.mostFilled: 10           | from 0 to 1
            change.deviations: 0             | above 0
            change.deviations: -4            | above 0
            processing.neighbours: 5         | at least 6
            capture.mostRefusals: 3000000000 | at most 2147483647
            delivery.light.triangles: 30.000 | a whole number
            frames.fewViews: 60              | cannot be above frames.mostViews (48)
            frames.mostViews: 20             | frames.fewViews (24) cannot be above
            size.mostForPart: 5              | given twice
            """)
    void aMistakeIsNamedWithItsFileAndLine(String line, String words) throws IOException {
        Path file = written("size.mostForPart: 4\n" + line);

        assertThatThrownBy(() -> PolicyFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file + ", line 2: ", words);
    }

    @Test
    void aPolicyThatIsInUseCannotBeExchanged() throws IOException {
        HousePolicy other = PolicyFile.read(written("size.mostForPart: 4"));

        assertThat(HousePolicy.over(SizePolicy.STANDARD)).isSameAs(SizePolicy.STANDARD);
        assertThatThrownBy(() -> HousePolicy.adopt(other)).isInstanceOf(IllegalStateException.class);
        assertThat(Software.edition()).isEqualTo(Software.NAME_AND_VERSION);
    }

    @Test
    void aCommandStopsIfTheFileIsMissing() throws Exception {
        Run run = under(scratch.resolve("absent.yaml"), Vantage.class, "shoot");

        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains("VANTAGE_POLICY names", "absent.yaml");
    }

    @Test
    void rulesReceiptsAndFingerprintsFollowTheFile() throws Exception {
        Run run = under(
                written("camera.slices: 80\ntechnique.handling.hours: 5"),
                AfterACommand.class,
                "shoot",
                "--way",
                "stack");

        assertThat(run.out())
                .as(run.err())
                .contains("Take 85 photographs")
                .contains("Changed by the house policy: camera.slices, value=80.0")
                .contains("with the house policy camera.slices 80")
                .contains("The house policy replaces standard numbers with: technique.handling.hours 5.")
                .contains("two digitisations., The house policy replaces standard numbers with: camera.slices 80,")
                .containsPattern("handling 5\\.\\d")
                .containsPattern("fingerprint [0-9a-f]{64}")
                .doesNotContain(ONE_SCAN.fingerprint());
    }

    /** Runs a command, and then shows what that process would record. */
    static final class AfterACommand {
        public static void main(String[] arguments) {
            Vantage.run(new Console(System.out, System.out, 0), arguments);
            var shelf = new Shelf(null, new History(List.of(), Corrections.NONE));
            System.out.println(new Notebook(Stage.PLAN, ONE_SCAN).account(shelf).settings());
            Plan plan = new Campaign().jars(1).plan();
            System.out.println(new Summary(plan).assumptions());
            System.out.println(
                    "handling " + plan.objects().get(0).option().effort().handlingHours());
            var sound = new Ruling<>("", Acceptance.ACCEPTED, "", "");
            System.out.println(new Findings(null, 1, "mm", 0, 0, 0.1, 1, new Change(0, 0, 0), sound, null).sentences());
            System.out.println(Software.edition());
            System.out.println("fingerprint " + ONE_SCAN.fingerprint());
        }
    }

    private static Run under(Path policy, Class<?> main, Object... arguments) throws Exception {
        return Run.toItsEnd(Run.spawn(Map.of(PolicyFile.VARIABLE, policy.toString()), main, "-Xmx512m", arguments));
    }

    private Path written(String text) throws IOException {
        return Files.writeString(scratch.resolve("policy.yaml"), text);
    }
}
