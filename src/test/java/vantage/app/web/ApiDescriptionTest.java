package vantage.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import vantage.app.service.RunningService;

class ApiDescriptionTest {
    private static final JsonNode DOCUMENT =
            RunningService.shared().nobody().get("/v3/api-docs").ok().json();

    @Test
    void recordsThatShareANameEachHaveTheirOwnSchema() {
        assertThat(rowOf("/api/audit").get("properties").propertyNames()).contains("who", "refused");
        assertThat(rowOf("/api/objects").get("properties").propertyNames()).contains("number", "status");
    }

    @Test
    void whatMayBeNullIsToldFromWhatIsRequired() {
        JsonNode object = rowOf("/api/objects");

        assertThat(object.get("required").toString()).contains("number").doesNotContain("campaign");
        assertThat(object.at("/properties/campaign").findValuesAsString("type")).containsExactly("string", "null");
    }

    @Test
    void eachOperationHasALastingNameOfItsOwnAndEachReferenceASchema() {
        assertThat(DOCUMENT.findValuesAsString("operationId"))
                .contains("campaignShow")
                .doesNotHaveDuplicates()
                .noneMatch(name -> name.contains("_"));
        assertThat(DOCUMENT.findValuesAsString("$ref"))
                .isNotEmpty()
                .noneMatch(reference -> DOCUMENT.at(reference.substring(1)).isMissingNode());
    }

    @Test
    void aDownloadIsNotSaidToBeJson() {
        assertThat(answerOf("/api/campaigns/{id}/workbook").propertyNames()).containsExactly("*/*");
    }

    private static JsonNode rowOf(String path) {
        return schemaIn(schemaIn(answerOf(path)).at("/properties/items"));
    }

    private static JsonNode answerOf(String path) {
        return DOCUMENT.get("paths").get(path).at("/get/responses/200/content");
    }

    private static JsonNode schemaIn(JsonNode part) {
        return DOCUMENT.at(part.findValue("$ref").asString().substring(1));
    }
}
