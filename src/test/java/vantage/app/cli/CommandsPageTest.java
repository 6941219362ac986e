package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import vantage.app.cli.frame.Console;
import vantage.app.cli.model.DigitisingCommand;
import vantage.app.docs.Page;
import vantage.app.intake.Key;

/** Holds what the manual says of commands and options to the command line itself. */
class CommandsPageTest {
    private static final Page COMMANDS = new Page("docs/commands.md");
    private static final List<String> COMMON = List.of("--help", "--version", "--json", "--data");

    static Stream<Arguments> linesOfEveryPage() {
        return Page.all().flatMap(page -> page.commands().stream().map(line -> Arguments.of(page, line)));
    }

    @ParameterizedTest(name = "{0}: vantage {1}")
    @MethodSource("linesOfEveryPage")
    void everyLineThatAPageShowsIsUnderstood(Page page, String line) {
        assertThatCode(() -> vantage().parseArgs(Page.wordsOf(line).toArray(String[]::new)))
                .as("In %s, correct: vantage %s", page, line)
                .doesNotThrowAnyException();
    }

    static Stream<String> commands() {
        return leavesOf(vantage()).map(CommandsPageTest::nameOf);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void eachCommandHasARowWithItsOptions(String name) {
        CommandSpec command = leavesOf(vantage())
                .filter(each -> nameOf(each).equals(name))
                .findFirst()
                .orElseThrow();
        List<String> rows = Page.found("(?m)^\\| `" + name + "[ `].*\\|(.*)\\|$", COMMANDS.text());

        assertThat(rows)
                .as("In %s, give it one row: | `%s ARGUMENTS` | WHAT IT DOES | OPTIONS |", COMMANDS, name)
                .hasSize(1);
        assertThat(Page.found("`(--[\\w-]+)", rows.get(0)))
                .as("In %s, name the options of %s in the last cell of its row", COMMANDS, name)
                .containsExactlyInAnyOrderElementsOf(ownOptionsOf(command));
    }

    @Test
    void eachOptionOfTheServiceIsASetting() {
        CommandSpec serve = vantage().getSubcommands().get("serve").getCommandSpec();
        assertThat(Page.found("`(--[\\w-]+)", new Page("docs/settings.md").text()))
                .as("In docs/settings.md, give each option of serve a row")
                .containsAll(ownOptionsOf(serve));
    }

    /** Without those that every command has, and those that stand for the keys of object.yaml. */
    private static List<String> ownOptionsOf(CommandSpec command) {
        boolean takesKeys = command.userObject() instanceof DigitisingCommand;
        return command.options().stream()
                .filter(option -> !option.hidden() && !COMMON.contains(option.longestName()))
                .filter(option -> !takesKeys || !isKey(option))
                .map(OptionSpec::longestName)
                .toList();
    }

    private static boolean isKey(OptionSpec option) {
        return Stream.of(Key.values()).anyMatch(key -> List.of(option.names()).contains("--" + key.spelling()));
    }

    private static Stream<CommandSpec> leavesOf(CommandLine command) {
        return command.getSubcommands().isEmpty()
                ? Stream.of(command.getCommandSpec())
                : command.getSubcommands().values().stream().distinct().flatMap(CommandsPageTest::leavesOf);
    }

    private static String nameOf(CommandSpec command) {
        return command.qualifiedName().replaceFirst("vantage ", "");
    }

    private static CommandLine vantage() {
        return Vantage.commands(Console.ofThisProcess());
    }
}
