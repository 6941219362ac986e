package vantage.app.cli;

import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;

@Command(name = "completion", description = "Prints a script with which Bash and Zsh complete commands and options.")
final class CompletionCommand extends Subcommand {
    private final Supplier<CommandLine> everyCommand;

    CompletionCommand(Console console, Supplier<CommandLine> everyCommand) {
        super(console);
        this.everyCommand = everyCommand;
    }

    @Override
    protected int run() {
        CommandLine commands = everyCommand.get();
        String script = AutoComplete.bash(commands.getCommandName(), commands);
        if (json) {
            Json.writeObject(console.answers(), answer -> answer.writeStringProperty("script", script));
        } else {
            console.answers().print(script);
        }
        return ExitStatus.DONE;
    }
}
