package vantage.app.cli.plan;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vantage.app.advice.RuleFolder;
import vantage.app.campaign.Terms;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.files.Folders;
import vantage.app.plan.Typed;
import vantage.app.plan.WhatIf;

/** The options that say what a campaign is planned with, and what to try beside that. */
final class TermOptions {
    @Option(
            names = "--institution",
            paramLabel = "FILE",
            description = "Your equipment, people and rates. To get a file to start from: vantage catalogue --starter")
    private @Nullable Path institution;

    @Option(
            names = "--rules",
            paramLabel = "FOLDER",
            description =
                    "Rules of your own, as .drl files. They are programs, so the folder must be one that you trust.")
    private @Nullable Path rules;

    @Option(names = "--budget", paramLabel = "AMOUNT", description = "What the whole campaign may cost, or none.")
    private @Nullable String budget;

    @Option(
            names = "--start",
            paramLabel = "DATE",
            description = "The first day of work, like 2027-03-01 (default: the day of the first plan).")
    private @Nullable String start;

    @Option(names = "--deadline", paramLabel = "DATE", description = "The last day of work, or none.")
    private @Nullable String deadline;

    @Option(names = "--if-budget", paramLabel = "AMOUNT", description = "Also show what this budget would do.")
    private List<String> budgets = List.of();

    @Option(names = "--if-deadline", paramLabel = "DATE", description = "Also show what this deadline would do.")
    private List<String> deadlines = List.of();

    @Option(names = "--if-rent", paramLabel = "DEVICE", description = "Also show what renting this would do.")
    private List<String> rented = List.of();

    @Option(names = "--if-buy", paramLabel = "DEVICE", description = "Also show what buying this would do.")
    private List<String> bought = List.of();

    @Option(names = "--if-without-device", paramLabel = "DEVICE", description = "Also show what losing this would do.")
    private List<String> lostDevices = List.of();

    @Option(
            names = "--if-without-person",
            paramLabel = "NAME",
            description = "Also show what losing this person would do.")
    private List<String> lostPeople = List.of();

    /** Reads the files and values now, so that a slip is found before any engine starts. What is not given stays as it was. */
    UnaryOperator<Terms> amendment() {
        List<UnaryOperator<Terms>> changes = new ArrayList<>();
        if (institution != null) {
            String name = Folders.nameOf(institution);
            String text = InstitutionFile.textOf(institution);
            changes.add(terms -> terms.withInstitution(name, text));
        }
        if (rules != null) {
            Map<String, String> sources = RuleFolder.sources(rules);
            changes.add(terms -> terms.withRules(sources));
        }
        if (start != null) {
            LocalDate first = Typed.day(start, "--start");
            changes.add(terms -> terms.withLimits(first, terms.budget(), terms.deadline()));
        }
        if (budget != null) {
            Double money = Typed.NONE.equalsIgnoreCase(budget) ? null : Typed.money(budget, "--budget");
            changes.add(terms -> terms.withLimits(terms.start(), money, terms.deadline()));
        }
        if (deadline != null) {
            LocalDate last = Typed.NONE.equalsIgnoreCase(deadline) ? null : Typed.day(deadline, "--deadline");
            changes.add(terms -> terms.withLimits(terms.start(), terms.budget(), last));
        }
        return changes.stream()
                .reduce(UnaryOperator.identity(), (earlier, later) -> terms -> later.apply(earlier.apply(terms)));
    }

    List<WhatIf> whatIfs() {
        List<WhatIf> all = new ArrayList<>();
        budgets.forEach(typed -> all.add(new WhatIf.Budget(Typed.money(typed, "--if-budget"))));
        deadlines.forEach(typed -> all.add(new WhatIf.Deadline(Typed.day(typed, "--if-deadline"))));
        rented.forEach(device -> all.add(new WhatIf.Rent(device)));
        bought.forEach(device -> all.add(new WhatIf.Buy(device)));
        lostDevices.forEach(device -> all.add(new WhatIf.LoseDevice(device)));
        lostPeople.forEach(name -> all.add(new WhatIf.LosePerson(name)));
        return all;
    }
}
