package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import vantage.app.cli.frame.Console;
import vantage.app.storage.Servers;

class PrepareCommandTest {
    @Test
    void theRehearsalIsACommandThatVantageKnows() {
        var parsed = Vantage.commands(Console.ofThisProcess()).parseArgs(PrepareCommand.REHEARSAL.split(" "));

        assertThat(parsed.subcommand().commandSpec().name()).isEqualTo("capture");
    }

    @Test
    void theRehearsalKnowsNothingOfTheInstitutionsServers() {
        var rehearsal = new ProcessBuilder("java");
        rehearsal.environment().putAll(Map.of(Servers.DATABASE, "postgresql://v@localhost/v", "LANG", "de_DE.UTF-8"));

        Map<String, String> given = PrepareCommand.apart(rehearsal).environment();

        assertThat(Servers.of(given)).isEqualTo(Servers.NONE);
        assertThat(given).containsKey("LANG");
    }
}
