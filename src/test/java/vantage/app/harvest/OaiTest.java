package vantage.app.harvest;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.EuropeanaSchemas;
import vantage.app.publication.Access;
import vantage.app.publication.Register;
import vantage.app.publication.Specimens;
import vantage.app.service.RunningService;

class OaiTest {
    private final RunningService service = RunningService.shared();
    private final Specimens specimens = Specimens.in(service);

    @AfterEach
    void disperseTheCrowds() {
        specimens.disperse("harvest");
        specimens.disperse("shifting");
    }

    @Test
    void bothClientsHarvestEverythingAndThenSeeOneUpdateAndOneWithdrawal() throws Exception {
        specimens.crowd("harvest", 102, "Harvest & co");
        IntStream.rangeClosed(1, 102).forEach(place -> specimens.age("harvest." + place));
        String set = "Harvest!20!26!20co";
        Map<String, String> all = new TreeMap<>();
        Harvesters.asEuropeana(service.address(), set, null, (header, xml) -> all.put(header.getIdentifier(), xml));
        assertThat(all)
                .hasSize(102)
                .allSatisfy((identifier, xml) -> assertThat(xml).contains("edm:ProvidedCHO"));
        assertThat(Harvesters.withPerl(service.address(), "--set", set).split("identifier: oai:"))
                .hasSize(103);

        Instant from = Instant.now().minusSeconds(60).truncatedTo(ChronoUnit.SECONDS);
        Specimens.in(service).retitle("harvest.1", "A better title");
        service.bean(Register.class).allow("harvest.99", Access.WITHDRAWN, null);

        List<String> changes = new ArrayList<>();
        Harvesters.asEuropeana(
                service.address(),
                set,
                from,
                (header, xml) -> changes.add(header.getIdentifier() + " deleted=" + header.isDeleted() + " retitled="
                        + xml.contains("A better title")));
        assertThat(changes)
                .containsExactly(
                        "oai:vantage:harvest.1 deleted=false retitled=true",
                        "oai:vantage:harvest.99 deleted=true retitled=false");
        String[] printed = Harvesters.withPerl(service.address(), "--set", set, "--from", from.toString())
                .split("identifier: oai:");
        assertThat(printed).hasSize(3);
        assertThat(printed[1]).contains("A better title").doesNotContain("status: deleted");
        assertThat(printed[2])
                .startsWith("vantage:harvest.99")
                .contains("status: deleted")
                .doesNotContain("ProvidedCHO");
    }

    @Test
    void aRecordThatLeavesTheListDuringAHarvestTakesNoOtherWithIt() {
        specimens.crowd("shifting", 102, "Shifting");
        IntStream.rangeClosed(1, 102).forEach(place -> specimens.age("shifting." + place));
        String until =
                Instant.now().minusSeconds(3600).truncatedTo(ChronoUnit.SECONDS).toString();
        Document first = ask("oai_dc", "verb=ListRecords&metadataPrefix=oai_dc&set=Shifting&until=" + until);
        assertThat(first.select("resumptionToken").attr("completeListSize")).isEqualTo("102");

        Specimens.in(service).retitle("shifting.1", "Changed meanwhile");
        Document second = ask(
                "oai_dc",
                "verb=ListRecords&resumptionToken="
                        + first.select("resumptionToken").text());

        assertThat(second.select("resumptionToken"))
                .singleElement()
                .matches(last -> last.text().isEmpty());
        assertThat(Stream.of(first, second).flatMap(page -> page.select("header > identifier").eachText().stream()))
                .doesNotHaveDuplicates()
                .hasSize(102);
    }

    @Test
    void everyVerbAndFormatPassesTheSchemas() {
        String identifier = "oai:vantage:" + specimens.published("OAI 1/ä<b>", "Verbs <b>", "A <b>bold</b> jug");
        assertThat(ask("edm", "verb=Identify").select("deletedRecord").text()).isEqualTo("persistent");
        assertThat(ask("edm", "verb=ListSets").select("setName").eachText()).contains("Verbs <b>");
        assertThat(ask("edm", "verb=ListMetadataFormats&identifier=" + identifier)
                        .select("metadataPrefix")
                        .eachText())
                .containsExactly("edm", "carare", "oai_dc");
        for (String prefix : List.of("edm", "carare", "oai_dc")) {
            String ofTheSet = "&set=Verbs!20!3Cb!3E&metadataPrefix=" + prefix;
            assertThat(ask(prefix, "verb=ListIdentifiers" + ofTheSet)
                            .select("identifier")
                            .text())
                    .isEqualTo(identifier);
            assertThat(ask(prefix, "verb=ListRecords" + ofTheSet).text()).contains("A <b>bold</b> jug");
            assertThat(ask(prefix, "verb=GetRecord&metadataPrefix=" + prefix + "&identifier=" + identifier)
                            .select("metadata > *"))
                    .hasSize(1);
        }
        assertThat(service.nobody().post("/oai", "verb", "Identify").ok().text())
                .contains("<repositoryName>Example Museum");
    }

    @Test
    void bothEndsOfADateRangeAreIncludedToTheSecondOrTheDay() {
        specimens.published("dated.1", "Dated", "A dated jug");
        String list = "verb=ListIdentifiers&metadataPrefix=edm&set=Dated";
        Instant stamp = Instant.parse(ask("edm", list).select("datestamp").text());
        LocalDate day = LocalDate.ofInstant(stamp, ZoneOffset.UTC);
        for (String range :
                List.of("&from=" + stamp + "&until=" + stamp, "&from=" + day + "&until=" + day, "&until=2999-01-01")) {
            assertThat(ask("edm", list + range).select("header")).as(range).hasSize(1);
        }
        for (String range : List.of(
                "&until=" + stamp.minusSeconds(1),
                "&from=" + stamp.plusSeconds(1),
                "&from=" + day.plusDays(9),
                "&until=" + day.minusDays(1))) {
            assertThat(ask("edm", list + range).select("error").attr("code"))
                    .as(range)
                    .isEqualTo("noRecordsMatch");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', badVerb",
        "verb=Dance%00%3C, badVerb",
        "verb=Identify&verb=Identify, badVerb",
        "verb=Identify&set=a, badArgument",
        "verb=ListRecords, badArgument",
        "verb=ListRecords&metadataPrefix=edm&from=yesterday, badArgument",
        "verb=ListRecords&metadataPrefix=edm&from=2020-01-02&until=2020-01-01, badArgument",
        "verb=ListRecords&metadataPrefix=edm&from=2020-01-01&until=2030-01-01T00:00:00Z, badArgument",
        "verb=ListRecords&metadataPrefix=edm&resumptionToken=a, badArgument",
        "verb=ListRecords&resumptionToken=, badResumptionToken",
        "verb=ListRecords&resumptionToken=b2Zmc2V0Ojp4.a, badResumptionToken",
        "verb=ListSets&resumptionToken=junk, badResumptionToken",
        "verb=ListRecords&metadataPrefix=marc, cannotDisseminateFormat",
        "verb=ListRecords&metadataPrefix=edm&set=none, noRecordsMatch",
        "verb=GetRecord&metadataPrefix=edm&identifier=%22%3C%01, idDoesNotExist",
        "verb=GetRecord&metadataPrefix=edm&identifier=oai:vantage:specimen~2F1, idDoesNotExist"
    })
    void aMistakeGetsTheProtocolsError(String query, String code) {
        specimens.published("mistakes.1", "Mistakes", "So that there is a set");
        assertThat(ask("edm", query).select("error").attr("code")).isEqualTo(code);
    }

    private Document ask(String schema, String query) {
        String xml = service.nobody().get("/oai?" + query).ok().text();
        assertThat(EuropeanaSchemas.get().against("oai/response-" + schema + ".xsd", xml))
                .as(query)
                .isEmpty();
        return Jsoup.parse(xml, Parser.xmlParser());
    }
}
