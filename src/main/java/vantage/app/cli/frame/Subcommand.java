package vantage.app.cli.frame;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.files.Json;
import vantage.rules.HousePolicy;
import vantage.sensor.read.BadScanException;
import vantage.sensor.rig.RigException;

/** The options that every command takes, and what every command does when it cannot go on. */
public abstract class Subcommand implements Callable<Integer> {
    protected final Console console;

    @Option(names = "--json", description = "Answer with one JSON document on standard output.")
    protected boolean json;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder (default: vantage-data, and vantage-demo for the demo).")
    private @Nullable Path data;

    protected Subcommand(Console console) {
        this.console = console;
    }

    /** Does the work, and returns the exit status. */
    protected abstract int run() throws Exception;

    public Path defaultData() {
        return Path.of("vantage-data");
    }

    protected final Path data() {
        return data == null ? defaultData() : data;
    }

    @Override
    public final Integer call() {
        try {
            String policy = System.getenv().getOrDefault(PolicyFile.VARIABLE, "");
            if (!policy.isEmpty()) {
                HousePolicy.adopt(PolicyFile.read(Path.of(policy)));
            }
            return run();
        } catch (BadInputException | BadScanException | RigException refusal) {
            return fail(ExitStatus.BAD_INPUT, String.valueOf(refusal.getMessage()));
        } catch (Exception | VirtualMachineError | LinkageError | AssertionError failure) {
            // Spring wraps what a bean refuses, such as a database that is not the data folder's.
            BadInputException refusal = ExceptionUtils.throwableOfType(failure, BadInputException.class);
            return refusal != null
                    ? fail(ExitStatus.BAD_INPUT, String.valueOf(refusal.getMessage()))
                    : fail(ExitStatus.OUR_FAULT, Failures.explain(failure) + Failures.log(failure, data()));
        }
    }

    private int fail(int status, String message) {
        console.say(message);
        if (json) {
            Json.writeObject(console.answers(), answer -> answer.writeStringProperty("error", message));
        }
        return status;
    }
}
