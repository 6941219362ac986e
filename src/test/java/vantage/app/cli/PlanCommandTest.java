package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.plan.PlanFiles;
import vantage.app.plan.Typed;

class PlanCommandTest {
    @TempDir
    private Path folder;

    private record Answer(int status, String out, String messages) {}

    @Test
    void bareSizesWaitForTheirUnitsAndThenThePlanCanBeApproved() throws IOException {
        String file = Files.writeString(
                        folder.resolve("Spring loans.csv"), "Nr;Title;Medium;Height;Width\nA1;Bowl;wood;4;9\n")
                .toString();

        Answer bare = vantage("plan", file, "--column", "Nr=id");
        assertThat(bare.status()).isEqualTo(ExitStatus.LOOK);
        assertThat(bare.out())
                .contains("How the columns", "Added: A1", "--units")
                .doesNotContain("To approve it");

        Answer planned = vantage(
                "plan",
                file,
                "--column",
                "Nr=id",
                "--units",
                "in",
                "--json",
                "--out",
                folder.resolve("out").toString());
        assertThat(planned.status()).isEqualTo(ExitStatus.DONE);
        assertThat(JsonMapper.shared()
                        .readTree(planned.out())
                        .at("/objects/0/sizeMm")
                        .asDouble())
                .isEqualTo(228.6);
        assertThat(planned.messages()).contains("Changed: A1", "waits for approval");
        assertThat(folder.resolve("out").resolve(PlanFiles.PAGE)).content().contains("Bowl");
        assertThat(folder.resolve("out").resolve(PlanFiles.WORKBOOK)).isNotEmptyFile();

        assertThat(vantage("campaign", "approve", "spring loans", "--by", "the manager")
                        .out())
                .contains("is under way", "0 of 1");
    }

    @Test
    void slipsAreRefusedBeforeADataFolderIsMade() {
        assertThat(vantage("plan", folder.resolve("none.csv").toString()).status())
                .isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(vantage("plan", "any.csv", "--deadline", "3/4/2027").messages())
                .contains("--deadline", "2027-03-31");
        assertThat(vantage("campaign", "show", "any").messages()).contains("There are no campaigns");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anEmptyInstitutionFileIsNotTakenForTheWholeCatalogue() throws IOException {
        Path file = Files.createFile(folder.resolve("our kit.yaml"));

        assertThat(vantage("plan", "any.csv", "--institution", file.toString()).messages())
                .contains("our kit.yaml is empty");
    }

    @Test
    void theStarterFileThatIsPrintedCanBeReadBack() {
        assertThat(InstitutionFile.parse(
                                "saved.yaml", vantage("catalogue", "--starter").out())
                        .owned())
                .hasSizeBetween(1, 10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "25000|25000",
                "25,000|25000",
                "25.000|25000",
                "25 000|25000",
                "1.250.000,50|1250000.5",
                "99.5|99.5"
            })
    void moneyIsReadAsItIsTypedAnywhere(String typed, double amount) {
        assertThat(Typed.money(typed, "--budget")).isEqualTo(amount);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"2.5|2.5", "2,5|2.5", "2:30|2.5", "3 h|3"})
    void soAreHours(String typed, double hours) {
        assertThat(Typed.hours(typed, "HOURS")).isEqualTo(hours);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-5", "25k", "NaN", "0.500", "90 min"})
    void whatIsNeitherIsRefused(String typed) {
        assertThatThrownBy(() -> Typed.money(typed, "--budget")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Typed.hours(typed, "HOURS")).isInstanceOf(BadInputException.class);
    }

    private Answer vantage(String... arguments) {
        var out = new ByteArrayOutputStream();
        var messages = new ByteArrayOutputStream();
        var console = new Console(
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(messages, true, StandardCharsets.UTF_8),
                0);
        int status = Vantage.run(
                console,
                Stream.concat(
                                Stream.of(arguments),
                                Stream.of("--data", folder.resolve("data").toString()))
                        .toArray(String[]::new));
        return new Answer(status, out.toString(StandardCharsets.UTF_8), messages.toString(StandardCharsets.UTF_8));
    }
}
