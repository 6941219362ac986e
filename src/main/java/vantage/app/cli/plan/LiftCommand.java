package vantage.app.cli.plan;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.files.Spellings;
import vantage.app.inventory.Prohibition.Kind;

@Command(name = "lift", description = "Records that a conservator has lifted a restriction. No inventory can lift one.")
final class LiftCommand extends ManagingCommand {
    @Mixin
    private CampaignName campaign = new CampaignName();

    @Parameters(
            index = "1",
            paramLabel = "RESTRICTION",
            description =
                    "no-laser, no-turning-over, no-targets, no-handling, no-moving; or unread, for words that were not understood.")
    private String restriction = "";

    @Parameters(index = "2..*", arity = "1..*", paramLabel = "ID", description = "The objects' accession numbers.")
    private List<String> ids = List.of();

    @Option(names = "--by", required = true, paramLabel = "NAME", description = "The conservator who decided.")
    private String who = "";

    @Option(names = "--why", required = true, paramLabel = "TEXT", description = "Their reason.")
    private String why = "";

    LiftCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() {
        List<String> known = Stream.of(Kind.values()).map(LiftCommand::spelling).toList();
        Kind kind = Spellings.typedAs(restriction, List.of(Kind.values()), LiftCommand::spelling)
                .orElseThrow(() -> new BadInputException("\"" + restriction + "\" is not a restriction. "
                        + Spellings.hint(restriction, known, "restrictions")));
        warmUpRules();
        answer(
                askKept(campaigns -> campaigns.lift(campaign.name(), ids, kind, who, why)),
                List.of("Lifted for " + String.join(", ", ids) + "."));
        return ExitStatus.DONE;
    }

    private static String spelling(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
