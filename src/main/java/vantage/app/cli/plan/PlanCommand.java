package vantage.app.cli.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vantage.app.BadInputException;
import vantage.app.campaign.Terms;
import vantage.app.cli.frame.Console;
import vantage.app.files.Folders;
import vantage.app.files.Spellings;
import vantage.app.intake.Units;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Outline;
import vantage.app.inventory.ReadOptions;
import vantage.app.inventory.table.CodePage;
import vantage.app.plan.WhatIf;
import vantage.app.report.Wording;

@Command(name = "plan", description = "Chooses a technique for each object of an inventory, and stops before approval.")
public final class PlanCommand extends PlanningCommand {
    @Parameters(paramLabel = "INVENTORY", description = "The list of objects, as a CSV file or an Excel workbook.")
    private Path file = Path.of("");

    @Option(
            names = "--campaign",
            paramLabel = "NAME",
            description = "The campaign to make or update (default: the file's name).")
    private @Nullable String campaign;

    @Option(names = "--units", paramLabel = "UNIT", description = "The unit of sizes that state none: mm, cm, m or in.")
    private @Nullable String units;

    @Option(
            names = "--column",
            paramLabel = "NAME=MEANING",
            description = "What a column holds, such as \"Inv. Nr.=id\" or \"Mass=weight in g\".")
    private List<String> columns = List.of();

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of the workbook to read.")
    private @Nullable String sheet;

    @Option(
            names = "--materials",
            paramLabel = "FILE",
            description = "A table of materials that adds to the built-in one.")
    private @Nullable Path materials;

    @Option(
            names = "--letters",
            paramLabel = "NAME",
            description = "Of a CSV file that is not Unicode: western, central, baltic, cyrillic, greek or turkish.")
    private @Nullable String letters;

    public PlanCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        warmUpRules();
        UnaryOperator<Terms> amendment = terms.amendment();
        List<WhatIf> whatIfs = terms.whatIfs();
        Inventory inventory = read();
        String name = campaign == null ? Folders.nameOf(file).replaceFirst("(?<=.)\\.[^.]*$", "") : campaign;
        console.say("Planning " + Wording.count(inventory.items().size(), "object") + ".");
        return show(() -> ask(campaigns -> campaigns.plan(name, inventory, amendment, whatIfs)), inventory);
    }

    /** The reader's messages are shown on pages too, so they name no option. */
    private Inventory read() {
        var options = new ReadOptions(
                units == null ? null : Units.typedAs(units, "--units"),
                columns,
                sheet,
                materials,
                letters == null ? null : codePage(letters));
        try {
            Inventory inventory = Inventory.read(file, options);
            if (letters == null && inventory.sheet() == null) {
                Optional.ofNullable(Outline.read(file, options).spellings().get(CodePage.WESTERN))
                        .ifPresent(words -> console.say("The file does not say which letters it uses. If \"" + words
                                + "\" are misspelt, give --letters."));
            }
            return inventory;
        } catch (BadInputException fault) {
            if (String.valueOf(fault.getMessage()).matches("(?s).*\\b(column of|sheets|letters)\\b.*")) {
                throw new BadInputException(
                        fault.getMessage() + " The options are " + CampaignText.READING_OPTIONS + ".", fault);
            }
            throw fault;
        }
    }

    private static CodePage codePage(String typed) {
        List<CodePage> all = List.of(CodePage.values());
        return Spellings.typedAs(typed, all, CodePage::spelling)
                .orElseThrow(() -> new BadInputException("--letters cannot be \"" + typed + "\". "
                        + Spellings.hint(
                                typed, all.stream().map(CodePage::spelling).toList(), "choices")));
    }
}
