package vantage.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.Subcommand;
import vantage.app.docs.Page;
import vantage.app.service.RunningService;

/**
 * Follows the manual: types its lines in a folder, and presses Ctrl+C when a command says to.
 *
 * @param own the values that this person has for some options, whatever the manual shows
 */
record Newcomer(Path folder, Map<String, String> own) {
    Run types(String line) throws InterruptedException, ExecutionException {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var console = new Console(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), 0);
        CommandLine vantage = Vantage.commands(console)
                .registerConverter(Path.class, folder::resolve)
                .setDefaultValueProvider(this::unsaid);

        var status = new FutureTask<>(() -> vantage.execute(wordsOf(line)));
        var command = new Thread(status, line);
        command.start();
        RunningService.await(
                line + " has ended, or waits for Ctrl+C",
                () -> status.isDone() || (out.toString(UTF_8) + err.toString(UTF_8)).contains("Ctrl+C"));
        command.interrupt();
        return new Run(status.get(), out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A JVM cannot change its working directory, so a file's name that a command takes as text is made absolute. */
    private String[] wordsOf(String line) {
        List<String> words = new ArrayList<>(Page.wordsOf(line));
        for (int at = 1; at < words.size(); at++) {
            Path file = folder.resolve(words.get(at));
            String typed = Files.isRegularFile(file) ? file.toString() : words.get(at);
            words.set(at, own.getOrDefault(words.get(at - 1), typed));
        }
        return words.toArray(String[]::new);
    }

    private String unsaid(ArgSpec argument) {
        String name = argument instanceof OptionSpec option ? option.longestName() : "";
        return switch (name) {
            case "--data" ->
                own.getOrDefault(
                        name,
                        ((Subcommand) argument.command().userObject())
                                .defaultData()
                                .toString());
            case "--port" -> "0";
            case "--name" -> own.get(name);
            default -> null;
        };
    }
}
