package vantage.ontology.account;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.ontology.account.DigitalFile.Role;

/**
 * Neutral names for the files that people handed in, since their own may tell of a person, a findspot or a shelf. Scans and
 * photographs are numbered in the account's order, and each file keeps its hash, by which the institution can tell it.
 */
public final class Aliases {
    /** Such a name tells nothing, and in a sentence could not be told from a figure. */
    private static final Pattern BARE_NUMBER = Pattern.compile("[\\d.]+");

    private static final String WHOLE_WORDS = "(?<![\\p{L}\\p{N}])(?:%s)(?![\\p{L}\\p{N}])";

    private final Digitisation account;
    private final Map<String, String> byName = new HashMap<>();
    private final Pattern names;

    public Aliases(Digitisation account) {
        this.account = account;
        number(
                "Scan",
                account.scans().stream().filter(each -> !each.isPhotograph()).map(SourceScan::file));
        number(
                "Photograph",
                account.scans().stream().filter(SourceScan::isPhotograph).map(SourceScan::file));
        number("File", othersHandedIn());
        // A sentence may name a file without its folder.
        new TreeMap<>(byName).forEach((name, alias) -> byName.putIfAbsent(lastPartOf(name), alias));
        names = Pattern.compile(WHOLE_WORDS.formatted(byName.keySet().stream()
                .filter(name -> !name.isBlank() && !BARE_NUMBER.matcher(name).matches())
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"))));
    }

    /** The account with an alias wherever it named such a file. */
    public Digitisation account() {
        return accountOf(this::in);
    }

    /** The same, but a scan that was left out keeps its own name and reason. */
    public Digitisation accountNamingWhatWasLeftOut() {
        return accountOf(scan -> scan.used() ? in(scan) : scan);
    }

    private Digitisation accountOf(UnaryOperator<SourceScan> shown) {
        return new Digitisation(
                account.object(),
                account.scans().stream().map(shown).toList(),
                account.steps().stream().map(this::in).toList(),
                account.delivered(),
                account.surface(),
                account.scanning(),
                account.interventions().stream().map(this::in).toList());
    }

    /** The same for a sentence. */
    public String in(String text) {
        return names.matcher(text).replaceAll(name -> byName.getOrDefault(name.group(), ""));
    }

    private SourceScan in(SourceScan scan) {
        String reason = scan.leftOutBecause();
        return new SourceScan(in(scan.file()), scan.figures(), reason == null ? null : in(reason));
    }

    private CompletedStep in(CompletedStep step) {
        return new CompletedStep(
                step.stage(),
                step.start(),
                step.end(),
                step.software(),
                step.inputs().stream().map(this::in).toList(),
                step.outputs().stream().map(this::in).toList(),
                step.settings(),
                step.figures(),
                step.decisions().stream().map(this::in).toList());
    }

    private Decision in(Decision made) {
        return new Decision(made.rule(), in(made.outcome()), in(made.reason()), made.person(), made.confidential());
    }

    private Intervention in(Intervention work) {
        return new Intervention(work.kind(), work.stage(), in(work.what()), work.agent(), work.at());
    }

    /** A working file may be named after its scan. A result keeps its name, even if a scan had the same. */
    private DigitalFile in(DigitalFile file) {
        if (!file.role().isReceived() && file.role() != Role.INTERMEDIATE) {
            return file;
        }
        String name = byName.getOrDefault(file.name(), in(file.name()));
        return new DigitalFile(
                file.role(), name, file.sha256(), file.mediaType(), file.bytes(), file.points(), file.triangles());
    }

    /** What came with the scans, and whatever a step read that no step made, such as a result of other software. */
    private Stream<DigitalFile> othersHandedIn() {
        Set<DigitalFile> made = account.steps().stream()
                .flatMap(step -> step.outputs().stream())
                .collect(Collectors.toSet());
        return account.steps().stream()
                .flatMap(step -> Stream.concat(step.inputs().stream(), step.outputs().stream()))
                .filter(file -> file.role().isReceived() || (file.role() == Role.INTERMEDIATE && !made.contains(file)));
    }

    private void number(String kind, Stream<DigitalFile> files) {
        List<String> fresh = files.map(DigitalFile::name)
                .distinct()
                .filter(name -> !byName.containsKey(name))
                .toList();
        for (int place = 0; place < fresh.size(); place++) {
            String name = fresh.get(place);
            byName.put(name, BARE_NUMBER.matcher(name).matches() ? name : kind + " " + (place + 1));
        }
    }

    private static String lastPartOf(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
