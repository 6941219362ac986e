package vantage.app.cli;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.logging.LogManager;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import vantage.app.Software;
import vantage.app.cli.capture.CaptureCommand;
import vantage.app.cli.capture.ShootCommand;
import vantage.app.cli.capture.StationCommand;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.keeping.BackupCommand;
import vantage.app.cli.keeping.ExportCommand;
import vantage.app.cli.keeping.RestoreCommand;
import vantage.app.cli.keeping.VerifyCommand;
import vantage.app.cli.library.LibraryCommand;
import vantage.app.cli.library.SearchCommand;
import vantage.app.cli.model.CompareCommand;
import vantage.app.cli.model.DigitiseCommand;
import vantage.app.cli.model.InspectCommand;
import vantage.app.cli.model.MeshesCommand;
import vantage.app.cli.model.RegisterCommand;
import vantage.app.cli.model.ValidateCommand;
import vantage.app.cli.plan.CampaignCommand;
import vantage.app.cli.plan.CatalogueCommand;
import vantage.app.cli.plan.PlanCommand;
import vantage.app.cli.service.ServeCommand;
import vantage.app.cli.service.WorkerCommand;

/** The entry point. A command loads only what it uses. */
@Command(
        name = "vantage",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Turns the scans of a museum's objects into finished, described 3D models.",
        footer = "%nExit status: 0 done, 1 our fault, 2 bad input, 3 done but a person should look.")
public final class Vantage {
    private Vantage() {}

    public static void main(String[] arguments) {
        // Libraries change case and write numbers by the default locale: Turkish has a dotless i, and German a comma.
        Locale.setDefault(Locale.ENGLISH);
        LogManager.getLogManager().reset(); // libraries do not speak to the user
        Runtime runtime = Runtime.getRuntime();
        Thread.setDefaultUncaughtExceptionHandler(new LastResort(System.err, () -> runtime.halt(ExitStatus.OUR_FAULT)));
        System.exit(run(Console.ofThisProcess(), arguments));
    }

    /** Reading the options of every command takes longer than some commands do, so the one that is named stands alone. */
    static int run(Console console, String... arguments) {
        String[] line = arguments.length == 0 ? new String[] {"--help"} : arguments;
        return commands(console, line[0]).execute(line);
    }

    static CommandLine commands(Console console) {
        return commands(console, "");
    }

    private static CommandLine commands(Console console, String firstWord) {
        var commands = new CommandLine(new Vantage());
        commands.getCommandSpec().version(Software.NAME_AND_VERSION);
        Map<String, Supplier<Object>> byName = byName(console);
        if (byName.containsKey(firstWord)) {
            byName.keySet().retainAll(Set.of(firstWord));
        }
        byName.forEach((name, command) -> commands.addSubcommand(name, command.get()));
        return commands.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false) // a scan's name may begin with @
                .setOut(new PrintWriter(console.answers(), true, Charset.defaultCharset()))
                .setErr(new PrintWriter(console.messages(), true, Charset.defaultCharset()))
                .setParameterExceptionHandler((mistake, given) -> explain(mistake, console));
    }

    /** In the order in which the help lists them. */
    private static Map<String, Supplier<Object>> byName(Console console) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("demo", () -> new DemoCommand(console));
        commands.put("serve", () -> new ServeCommand(console));
        commands.put("worker", () -> new WorkerCommand(console));
        commands.put("plan", () -> new PlanCommand(console));
        commands.put("campaign", () -> CampaignCommand.withSubcommands(console));
        commands.put("catalogue", () -> new CatalogueCommand(console));
        commands.put("digitise", () -> new DigitiseCommand(console).withKeyOptions());
        commands.put("meshes", () -> new MeshesCommand(console).withKeyOptions());
        commands.put("capture", () -> new CaptureCommand(console).withKeyOptions());
        commands.put("shoot", () -> new ShootCommand(console));
        commands.put("station", () -> new StationCommand(console));
        commands.put("register", () -> new RegisterCommand(console));
        commands.put("compare", () -> new CompareCommand(console));
        commands.put("inspect", () -> new InspectCommand(console));
        commands.put("validate", () -> new ValidateCommand(console));
        commands.put("library", () -> LibraryCommand.withSubcommands(console));
        commands.put("search", () -> new SearchCommand(console));
        commands.put("export", () -> new ExportCommand(console));
        commands.put("backup", () -> new BackupCommand(console));
        commands.put("restore", () -> new RestoreCommand(console));
        commands.put("verify", () -> new VerifyCommand(console));
        commands.put("prepare", () -> new PrepareCommand(console));
        commands.put("completion", () -> new CompletionCommand(console, () -> commands(console)));
        return commands;
    }

    private static int explain(ParameterException mistake, Console console) {
        CommandLine command = mistake.getCommandLine();
        console.say(String.valueOf(mistake.getMessage()));
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        console.say("To see what can be given, run: " + command.getCommandSpec().qualifiedName() + " --help");
        return ExitStatus.BAD_INPUT;
    }
}
