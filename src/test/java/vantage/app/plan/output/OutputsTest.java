package vantage.app.plan.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.plan.Campaign;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.WhatIf;
import vantage.rules.technique.brief.Restriction;
import vantage.rules.technique.brief.Surface;

class OutputsTest {
    private static final String MARKUP = "=1+1 <img src=x onerror=\"go()\">\u001B[2J\nend";

    private static final Plan PLAN = campaign().plan(new WhatIf.Budget(0));

    @TempDir
    private Path folder;

    private static Campaign campaign() {
        return new Campaign()
                .named(MARKUP)
                .jars(12)
                .with(
                        Campaign.item("007", MARKUP, Surface.MATT, 400, 1, Restriction.NO_HANDLING),
                        Campaign.item("=A1", MARKUP, Surface.MATT, 0, 1))
                .problem(MARKUP)
                .overriding("jar 1", "artec-eva")
                .finished("jar 3")
                .limited(600.0, Campaign.MONDAY.plusDays(30));
    }

    @Test
    void jsonGivesEachOptionNineScoresOrTheRuleThatExcludesIt() {
        JsonNode json = new JsonMapper().readTree(json(PLAN));
        List<JsonNode> objects = json.get("objects").valueStream().toList();

        assertThat(objects)
                .hasSize(14)
                .extracting(each -> each.get("status").asString())
                .containsOnly("planned", "deferred", "needs-survey");
        assertThat(objects.get(0).get("title").asString()).isEqualTo(MARKUP);
        assertThat(objects.get(0).get("sizeMm").asDouble()).isEqualTo(400);
        assertThat(objects.get(1).get("sizeMm").isNull()).isTrue();
        assertThat(objects.get(1).get("technique").isNull()).isTrue();
        assertThat(objects.stream().flatMap(each -> each.get("options").valueStream()))
                .isNotEmpty()
                .allMatch(option -> option.get("criteria").size() == 9
                        ^ option.get("excludedBy").isString());
        assertThat(objects.get(3).at("/override/who").asString()).isEqualTo("the curator");
        assertThat(objects.get(3).at("/options/0/device").asString()).isEqualTo("artec-eva");
        assertThat(json.at("/problems/0/row").asInt()).isEqualTo(7);
        double booked = objects.stream()
                .filter(each -> each.hasNonNull("booking"))
                .mapToDouble(each -> each.get("cost").asDouble())
                .sum();
        assertThat(json.at("/totals/cost/likely").asDouble()).isCloseTo(booked, within(0.01));
    }

    @Test
    void neitherTheOrderOfRowsNorTheLocaleChangesAnOutput() throws IOException {
        List<Object> usual = List.of(json(PLAN), page(PLAN), PlanText.inFull(PLAN));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            Plan other = campaign().shuffled().plan(new WhatIf.Budget(0));
            assertThat(List.of(json(other), page(other), PlanText.inFull(other)))
                    .isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theWorkbookKeepsTextAsText() throws IOException {
        Map<String, String> parts = workbook(PLAN);

        assertThat(parts.get("xl/workbook.xml")).containsSubsequence("Summary", "Objects", "Schedule", "Problems");
        assertThat(parts.get("xl/sharedStrings.xml"))
                .contains(">007<", ">=A1<", ">=1+1 &lt;img")
                .doesNotContain("\u001B", "&#x1b;");
        assertThat(parts.values()).noneMatch(part -> part.contains("<f>"));
        assertThat(parts.get("xl/worksheets/sheet2.xml"))
                .contains("<row r=\"15\"")
                .doesNotContain("<row r=\"16\"");
    }

    @Test
    void thePageKeepsTextAsTextAndFetchesNothing() throws IOException {
        assertThat(page(PLAN))
                .contains("&lt;img", "class=\"gantt\"", "The budget runs out")
                .doesNotContain("<img", "http:", "https:");
    }

    @Test
    void thePageAndTheSummaryStopGrowing() throws IOException {
        Plan large = new Campaign().jars(2600).plan();
        Plan larger = new Campaign().jars(6000).plan();

        assertThat(page(larger))
                .contains("the first 2,500 of 6,000")
                .hasSizeLessThan(page(large).length() + 50_000);
        assertThat(PlanText.summary(larger)).hasSizeLessThan(60);
        assertThat(PlanText.inFull(large)).hasSizeGreaterThan(2600);
    }

    @Test
    void aPlanWithNoWorkIsWrittenToo() throws IOException {
        Plan plan = new Campaign().jars(2).limited(0.0, null).plan();

        assertThat(page(plan)).contains("No work can be booked").doesNotContain("class=\"gantt\"");
        assertThat(new JsonMapper().readTree(json(plan)).at("/totals/finish").isNull())
                .isTrue();
        assertThat(workbook(plan)).containsKey("xl/worksheets/sheet4.xml");
        assertThat(sentences(PlanText.summary(plan))).contains("Deferred: 2.", "EUR 0 of the budget is left");
    }

    @Test
    void theTerminalGetsNoControlCharactersAndHearsWhatWasAssumed() {
        assertThat(PlanText.inFull(PLAN)).noneMatch(line -> line.chars().anyMatch(Character::isISOControl));
        assertThat(sentences(PlanText.summary(PLAN)))
                .contains("over the budget of EUR 600", "fewer objects")
                .doesNotContain("No equipment is listed");
        assertThat(sentences(PlanText.summary(new Campaign().jars(1).at("").plan())))
                .contains(
                        "No equipment is listed", "One technician who can run everything", "on weekdays, for 7 hours");
    }

    @Test
    void anAccountSaysWhyEachSetUpLost() {
        Plan plan = new Campaign()
                .at("")
                .with(Campaign.item("jar", 300, 1, Restriction.NO_LASER))
                .plan();
        PlannedObject jar = plan.objects().get(0);
        List<String> account = ObjectAccount.of(plan, "jar");

        assertThat(account)
                .filteredOn(line -> line.matches("  [A-Z][a-z]+( +!?\\d+){6}"))
                .hasSizeGreaterThanOrEqualTo(9);
        assertThat(sentences(account))
                .contains("Veto.", "It loses most on")
                .contains(jar.options().stream()
                        .map(each -> "(" + each.setUp().id() + ")")
                        .toList())
                .contains(
                        jar.exclusions().stream().map(each -> each.setUp().id()).toList());
        assertThat(sentences(ObjectAccount.of(PLAN, "jar 1")))
                .contains("Chosen by the curator: to match the others", "It was overridden.");
        assertThatThrownBy(() -> ObjectAccount.of(plan, "jug"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("\"jug\"");
    }

    @Test
    void aBarCoversTheDaysOfItsWorkAndRunsAcrossWeekends() {
        Plan plan = new Campaign()
                .jars(70)
                .at("owns: [artec-eva]\nclosed: [2027-01-11 to 2027-01-15]")
                .plan();
        Gantt gantt = Gantt.of(plan, Objects.requireNonNull(plan.schedule().finish()));
        List<Gantt.Bar> bars = gantt.people().get(0).bars();

        assertThat(gantt.batches())
                .extracting(Gantt.Row::detail)
                .allMatch(detail -> detail.contains("Shelf"))
                .hasSize(3);
        assertThat(bars)
                .extracting(Gantt.Bar::from)
                .containsExactly(0.0, gantt.axis().placeOf(Campaign.MONDAY.plusDays(14)));
        assertThat(bars.get(0).width()).isEqualTo(gantt.axis().placeOf(Campaign.MONDAY.plusDays(5)));
        assertThat(bars.get(1).from() + bars.get(1).width()).isCloseTo(100, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9, 10, 55, 96, 97, 400, 3000, 365_243})
    void anAxisOfAnyLengthHasAFewTicks(int days) {
        assertThat(new Axis(Campaign.MONDAY, Campaign.MONDAY.plusDays(days)).ticks())
                .hasSizeBetween(1, 10)
                .allMatch(tick -> tick.at() >= 0 && tick.at() < 100);
    }

    private static String sentences(List<String> lines) {
        return String.join(" ", lines).replaceAll(" +", " ");
    }

    private static String json(Plan plan) {
        var out = new ByteArrayOutputStream();
        PlanJson.write(plan, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static String page(Plan plan) throws IOException {
        var out = new ByteArrayOutputStream();
        PlanPage.write(plan, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    private Map<String, String> workbook(Plan plan) throws IOException {
        Path file = folder.resolve("plan.xlsx");
        try (OutputStream out = Files.newOutputStream(file)) {
            PlanWorkbook.write(plan, out);
        }
        Map<String, String> parts = new HashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                parts.put(
                        entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return parts;
    }
}
