package vantage.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Command;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.files.Json;

/** Has Java note the classes that a short capture loads, and store them ready to run, where the launcher looks. */
@Command(name = "prepare", description = "Makes Vantage start faster from this folder, with this Java.")
final class PrepareCommand extends Subcommand {
    static final String REHEARSAL =
            "capture --simulate beaker --scanner depth-camera --max-views 3 --data data --out out";

    private static final String ARCHIVE = "vantage.jsa";

    PrepareCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException, InterruptedException {
        Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();
        if (!Files.isRegularFile(jar) || !Files.isWritable(jar.resolveSibling("."))) {
            throw new BadInputException("Only a person who may change Vantage's own folder can prepare it.");
        }
        console.say("Preparing Vantage for this computer. This is done once, and can take a minute.");
        boolean stored = storeClasses(jar);
        console.say(
                stored
                        ? "Vantage now starts faster."
                        : "This Java could not store classes ahead of time. Vantage works all the same.");
        if (json) {
            Json.writeObject(console.answers(), answer -> answer.writeBooleanProperty("prepared", stored));
        }
        return ExitStatus.DONE;
    }

    private static boolean storeClasses(Path jar) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(jar.getParent(), "preparing");
        try {
            String dump = "-Xshare:dump -XX:SharedClassListFile=classes -XX:SharedArchiveFile=archive";
            int rehearsed = java(scratch, jar, "-XX:DumpLoadedClassList=classes", REHEARSAL);
            if ((rehearsed != ExitStatus.DONE && rehearsed != ExitStatus.LOOK)
                    || java(scratch, jar, dump, "--help") != 0) {
                return false;
            }
            Files.move(scratch.resolve("archive"), jar.resolveSibling(ARCHIVE), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } finally {
            FileSystemUtils.deleteRecursively(scratch);
        }
    }

    private static int java(Path folder, Path jar, String options, String arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseParallelGC", "-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true"));
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(List.of(arguments.split(" ")));
        return apart(new ProcessBuilder(command))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }

    /** Given the settings, the rehearsal would take the institution's empty database and bucket for its own. */
    static ProcessBuilder apart(ProcessBuilder rehearsal) {
        rehearsal.environment().keySet().removeIf(name -> name.startsWith("VANTAGE_"));
        return rehearsal;
    }
}
