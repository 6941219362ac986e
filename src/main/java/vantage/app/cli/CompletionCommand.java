package vantage.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;

@Command(name = "completion", description = "Prints a script with which Bash and Zsh complete commands and options.")
final class CompletionCommand extends Subcommand {
    private final CommandLine commands;

    CompletionCommand(Console console, CommandLine commands) {
        super(console);
        this.commands = commands;
    }

    @Override
    protected int run() {
        String script = AutoComplete.bash(commands.getCommandName(), commands);
        if (json) {
            Json.writeObject(console.answers(), answer -> answer.writeStringProperty("script", script));
        } else {
            console.answers().print(script);
        }
        return ExitStatus.DONE;
    }
}
