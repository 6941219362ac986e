package vantage.app.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.FormElement;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the service answered. */
public record Reply(HttpResponse<byte[]> response) {
    public int status() {
        return response.statusCode();
    }

    /** Its value, or nothing. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    public Document html() {
        return Jsoup.parse(text());
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(bytes());
    }

    /** Where a form or a redirect sends the browser. */
    public String next() {
        return header("HX-Redirect") + header("Location");
    }

    /** The sentence of a refusal. */
    public String problem() {
        assertThat(status()).as(text()).isBetween(400, 499);
        return json().path("detail").asString();
    }

    /** This reply, unless it tells of a failure. */
    public Reply ok() {
        assertThat(status()).as(() -> response.request() + ": " + text()).isBetween(200, 299);
        return this;
    }

    /** What a browser would send of the first such form, as names and values in turn. */
    public String[] fieldsOf(String form) {
        return ((FormElement) html().selectFirst(form))
                .formData().stream()
                        .flatMap(field -> Stream.of(field.key(), field.value()))
                        .toArray(String[]::new);
    }
}
