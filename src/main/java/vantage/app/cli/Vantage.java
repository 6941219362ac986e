package vantage.app.cli;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Locale;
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

    static int run(Console console, String... arguments) {
        return commands(console).execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    }

    static CommandLine commands(Console console) {
        var commands = new CommandLine(new Vantage());
        commands.getCommandSpec().version(Software.NAME_AND_VERSION);
        return commands.addSubcommand(new DemoCommand(console))
                .addSubcommand(new ServeCommand(console))
                .addSubcommand(new WorkerCommand(console))
                .addSubcommand(new PlanCommand(console))
                .addSubcommand(CampaignCommand.withSubcommands(console))
                .addSubcommand(new CatalogueCommand(console))
                .addSubcommand(new DigitiseCommand(console).withKeyOptions())
                .addSubcommand(new MeshesCommand(console).withKeyOptions())
                .addSubcommand(new CaptureCommand(console).withKeyOptions())
                .addSubcommand(new ShootCommand(console))
                .addSubcommand(new StationCommand(console))
                .addSubcommand(new RegisterCommand(console))
                .addSubcommand(new CompareCommand(console))
                .addSubcommand(new InspectCommand(console))
                .addSubcommand(new ValidateCommand(console))
                .addSubcommand(LibraryCommand.withSubcommands(console))
                .addSubcommand(new SearchCommand(console))
                .addSubcommand(new ExportCommand(console))
                .addSubcommand(new BackupCommand(console))
                .addSubcommand(new RestoreCommand(console))
                .addSubcommand(new VerifyCommand(console))
                .addSubcommand(new PrepareCommand(console))
                .addSubcommand(new CompletionCommand(console, commands))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false) // a scan's name may begin with @
                .setOut(new PrintWriter(console.answers(), true, Charset.defaultCharset()))
                .setErr(new PrintWriter(console.messages(), true, Charset.defaultCharset()))
                .setParameterExceptionHandler((mistake, given) -> explain(mistake, console));
    }

    private static int explain(ParameterException mistake, Console console) {
        CommandLine command = mistake.getCommandLine();
        console.say(String.valueOf(mistake.getMessage()));
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        console.say("To see what can be given, run: " + command.getCommandSpec().qualifiedName() + " --help");
        return ExitStatus.BAD_INPUT;
    }
}
