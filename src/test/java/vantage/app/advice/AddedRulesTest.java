package vantage.app.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static vantage.app.advice.Draft.item;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.inventory.Item;
import vantage.rules.technique.AddedRules;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.Option;
import vantage.rules.technique.Reason;
import vantage.rules.technique.brief.Restriction;

class AddedRulesTest {
    private static final String MORE = """
            rule "Flatter lasers" when $s : SetUp( laser() )
            then findings.grade($s, Criterion.COST, Grade.BEST, "Free."); end
            rule "One device" when Entry( id == "loan" ) $s : SetUp( id == "aicon-smartscan" )
            then findings.veto($s, "The lender says no."); findings.note("On loan."); end
            rule "Fails in its consequence" when Entry( id == "a" ) $s : SetUp()
            then findings.score($s, Criterion.COST, 7, () -> "Seven."); end
            rule "Fails in its condition" when Entry( id == "b", title.substring(99) == "x" ) then end
            rule "Feeds itself" when Entry( id == "c" ) then insert(new Entry("c", "", "", "", "")); end
            """;

    private static String example;
    private static Adviser adviser;

    @BeforeAll
    static void compileTheManualsExample(@TempDir Path folder) throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("vantage.root"), "docs/planning.md"));
        example = manual.split("```drl\n")[1].split("```")[0];
        Files.writeString(folder.resolve("our rules.drl.txt"), "\uFEFF" + example.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("more.drl"), MORE);
        Files.writeString(folder.resolve("notes.txt"), "not a rule");
        adviser = new Adviser(
                InstitutionFile.parse("institution.yaml", "owns: nextengine-hd, aicon-smartscan, camera-handheld"),
                Calibration.NONE,
                RuleFolder.compile(RuleFolder.sources(folder)));
    }

    @AfterAll
    static void close() {
        adviser.close();
    }

    @Test
    void anAddedVetoHoldsForItsObjectsOnlyAndAgainstAnOverride() {
        Item tusk = item(d -> d.material = "Carved Ivory");
        assertThat(adviser.advise(item(d -> {})).options())
                .anyMatch(each -> each.setUp().laser());
        assertThat(adviser.advise(tusk).options())
                .isNotEmpty()
                .noneMatch(each -> each.setUp().laser());
        assertThatThrownBy(() -> adviser.override(tusk, "nextengine-hd")).hasMessageContaining("no laser on ivory");
    }

    @Test
    void anAddedGradeReplacesAScore() {
        Option scan = adviser.override(item(d -> d.location = "Attic"), "aicon-smartscan");
        assertThat(scan.on(Criterion.PORTABILITY).score()).isEqualTo(0.2);
        assertThat(adviser.override(item(d -> {}), "nextengine-hd")
                        .on(Criterion.COST)
                        .reason()
                        .text())
                .isEqualTo("Free.");
    }

    @Test
    void noAddedScoreLiftsAConservatorsVeto() {
        assertThat(adviser.advise(item(d -> d.restrictions = Set.of(Restriction.NO_LASER)))
                        .options())
                .isNotEmpty()
                .noneMatch(each -> each.setUp().laser());
    }

    @Test
    void aVetoOnADeviceCoversItsPairs() {
        Item loan = item(d -> d.id = "loan");
        assertThat(adviser.advise(loan).options())
                .noneMatch(each -> each.setUp().id().startsWith("aicon"));
        assertThat(adviser.advise(loan).notes()).extracting(Reason::text).contains("On loan.");
    }

    @ParameterizedTest
    @CsvSource({"a, 5, from 0 to 1", "b, 7, Fails in its condition", "c, 8, without end"})
    void aRuleThatFailsAsItRunsIsNamedWithItsLine(String id, int line, String cause) {
        assertThatThrownBy(() -> adviser.advise(item(d -> d.id = id)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("more.drl, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"when, wen, 2", "location, locaton, 11", "findings.grade, findings.grate, 14"})
    void aBrokenFileIsRefusedWithItsLineAndTheOldRulesStillWork(String right, String wrong, int line) {
        assertThatThrownBy(() -> RuleFolder.compile(Map.of("new.drl", example.replace(right, wrong))))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("new.drl, line " + line + ": ")
                .hasMessageNotContaining("\n");
        assertThat(adviser.advise(item(d -> d.material = "ivory")).exclusions())
                .anyMatch(each -> each.reason().rule().equals("No laser on ivory"));
    }

    @Test
    void noSourcesNeedNoCompiler(@TempDir Path empty) {
        assertThat(RuleFolder.compile(RuleFolder.sources(empty))).isSameAs(AddedRules.NONE);
        assertThatThrownBy(() -> RuleFolder.sources(empty.resolve("missing"))).hasMessageContaining("is not a folder");
    }
}
