package vantage.app.publication.web;

import static vantage.app.publication.Derivatives.PICTURE;
import static vantage.app.publication.Derivatives.PICTURE_PIXELS;
import static vantage.app.publication.Derivatives.SMALL_PICTURE;
import static vantage.app.publication.Derivatives.SMALL_PICTURE_PIXELS;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.CrossOrigin;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;
import vantage.app.BadInputException;
import vantage.app.publication.Exhibit;
import vantage.app.publication.PublicAddresses;
import vantage.app.publication.Publications;
import vantage.app.web.Public;

/** oEmbed 1.0 for our own landing pages and viewers. The address that is asked about is only read, and never fetched. */
@Public
@Controller
@CrossOrigin
final class OEmbed {
    private static final String ANY_SIZE = "" + Integer.MAX_VALUE;

    private final Publications publications;

    OEmbed(Publications publications) {
        this.publications = publications;
    }

    @GetMapping(PublicAddresses.OEMBED)
    ResponseEntity<Object> describe(
            @RequestParam String url,
            @RequestParam(defaultValue = "json") String format,
            @RequestParam(defaultValue = ANY_SIZE) int maxwidth,
            @RequestParam(defaultValue = ANY_SIZE) int maxheight) {
        if (maxwidth < 1 || maxheight < 1) {
            throw new BadInputException("maxwidth and maxheight are numbers of pixels, from 1 up.");
        }
        Map<String, Object> answer = answer(url, maxwidth, maxheight);
        return switch (format) {
            case "json" ->
                ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(answer);
            case "xml" ->
                ResponseEntity.ok()
                        .contentType(new MediaType(MediaType.TEXT_XML, StandardCharsets.UTF_8))
                        .body(xml(answer));
            default -> throw new ResponseStatusException(HttpStatus.NOT_IMPLEMENTED, "The format is json or xml.");
        };
    }

    private Map<String, Object> answer(String url, int mostWidth, int mostHeight) {
        String site = publications.settings().publicAddress();
        Matcher ours = Pattern.compile(Pattern.quote(site + PublicAddresses.COLLECTION) + "/([\\w.~-]+)(?:/"
                        + PublicAddresses.VIEWER + ")?(?:[?#].*)?")
                .matcher(url);
        if (!ours.matches()) {
            throw CollectionPages.absent();
        }
        Exhibit exhibit = publications.exhibit(ours.group(1)).orElseThrow(CollectionPages::absent);
        var addresses = new PublicAddresses(site, exhibit.key());
        int width = Math.min(Exhibit.FRAME_WIDTH, mostWidth);
        int height = Math.min(Exhibit.FRAME_HEIGHT, mostHeight);
        Map<String, Object> answer = new LinkedHashMap<>();
        answer.put("version", "1.0");
        answer.put("type", "rich");
        answer.put("title", exhibit.title());
        answer.put("provider_name", Objects.requireNonNull(exhibit.description().institution()));
        answer.put("provider_url", site + PublicAddresses.COLLECTION);
        answer.put("html", exhibit.frame(site, width, height));
        answer.put("width", width);
        answer.put("height", height);
        int room = Math.min(mostWidth, mostHeight);
        if (room >= SMALL_PICTURE_PIXELS) {
            boolean large = room >= PICTURE_PIXELS;
            answer.put("thumbnail_url", addresses.of(large ? PICTURE : SMALL_PICTURE));
            answer.put("thumbnail_width", large ? PICTURE_PIXELS : SMALL_PICTURE_PIXELS);
            answer.put("thumbnail_height", large ? PICTURE_PIXELS : SMALL_PICTURE_PIXELS);
        }
        return answer;
    }

    private static String xml(Map<String, Object> answer) {
        return answer.entrySet().stream()
                .map(part -> "<" + part.getKey() + ">"
                        + StringEscapeUtils.escapeXml10(part.getValue().toString()) + "</" + part.getKey() + ">")
                .collect(Collectors.joining(
                        "", "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"yes\"?>\n<oembed>", "</oembed>\n"));
    }
}
