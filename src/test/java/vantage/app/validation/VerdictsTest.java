package vantage.app.validation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.app.EuropeanaSchemas;
import vantage.ontology.edm.EdmCheck;
import vantage.ontology.edm.EdmMender;
import vantage.ontology.edm.EdmMender.Gaps;
import vantage.ontology.edm.Fault;
import vantage.ontology.edm.Verdict;

/** Holds our checks to the verdicts of Europeana's own XSD, Schematron and SHACL. */
class VerdictsTest {
    /** Each spoils one line of a record, or leaves it as it is where it does not apply. */
    private static final List<UnaryOperator<String>> SLIPS = List.of(
            line -> "",
            line -> line + line,
            line -> line.replaceFirst("<([\\w:]+)[^>]*>[^<]+<.*", "<$1/>"),
            line -> line.replaceFirst("<([\\w:]+)[^>]*>[^<]+<.*", "<$1 rdf:resource=\"https://example.org/x\"/>"),
            line -> line.replaceFirst("<([\\w:]+) rdf:resource=\"([^\"]*)\"/>", "<$1>$2</$1>"),
            line -> line.replaceFirst("<([\\w:]+)>", "<$1 xml:lang=\"en\">"),
            line -> line.replaceFirst("<([\\w:]+)>", "<$1 rdf:datatype=\"http://www.w3.org/2001/XMLSchema#string\">"),
            line -> line.replaceFirst("\"/>", " x\"/>"));

    private final EuropeanaSchemas schemas = EuropeanaSchemas.get();

    static List<Path> records() throws IOException {
        try (Stream<Path> files = Files.walk(EuropeanaSchemas.path("records"))) {
            return files.filter(file -> file.toString().endsWith(".xml"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("records")
    void weAgreeOnEveryRecordAndOnItsMendedCopy(Path file) throws IOException {
        byte[] original = Files.readAllBytes(file);
        Verdict ours = EdmCheck.of(original);
        List<String> theirs = schemas.edm(new String(original, UTF_8));
        assertThat(ours.passes()).as("%s, where they say %s", ours, theirs).isEqualTo(theirs.isEmpty());

        String mended =
                EdmMender.mend(original, Gaps.NONE).map(EdmMender.Mended::xml).orElse(new String(original, UTF_8));
        Verdict after = EdmCheck.of(mended.getBytes(UTF_8));
        theirs = schemas.edm(mended);
        assertThat(after.passes()).as("%s, where they say %s", after, theirs).isEqualTo(theirs.isEmpty());
        assertThat(after.passes())
                .isEqualTo(ours.faults().stream().filter(Fault::blocking).allMatch(Fault::mendable));
        assertThat(EdmMender.mend(mended.getBytes(UTF_8), Gaps.NONE)).isEmpty();
    }

    @Test
    void weAgreeOnEverySlipInEveryFieldOfAGoodRecord() throws IOException {
        List<String> lines = Files.readAllLines(EuropeanaSchemas.path("records/authored-3d-profile.xml"));
        Set<String> spoilt = new TreeSet<>();
        for (int at = 0; at < lines.size(); at++) {
            if (lines.get(at).startsWith("    <")) {
                for (UnaryOperator<String> slip : SLIPS) {
                    spoilt.add(with(lines, at, slip.apply(lines.get(at)), lines.get(at + 1)));
                }
                if (lines.get(at + 1).startsWith("    <")) {
                    spoilt.add(with(lines, at, lines.get(at + 1), lines.get(at)));
                }
            }
        }
        assertThat(spoilt).hasSizeGreaterThan(150);
        SoftAssertions all = new SoftAssertions();
        for (String xml : spoilt) {
            Verdict ours = EdmCheck.of(xml.getBytes(UTF_8));
            List<String> theirs = schemas.edm(xml);
            all.assertThat(ours.passes())
                    .as(
                            "%s: %s, where they say %s",
                            xml.lines().filter(line -> !lines.contains(line)).toList(), ours.faults(), theirs)
                    .isEqualTo(theirs.isEmpty());
        }
        all.assertAll();
    }

    private static String with(List<String> lines, int at, String line, String next) {
        List<String> changed = new ArrayList<>(lines);
        changed.set(at, line);
        changed.set(at + 1, next);
        return String.join("\n", changed);
    }
}
