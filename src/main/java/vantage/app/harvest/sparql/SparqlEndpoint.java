package vantage.app.harvest.sparql;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import vantage.app.BadInputException;
import vantage.app.web.Public;
import vantage.ontology.sparql.Answer;
import vantage.ontology.sparql.QueryRefusedException;

/** The query part of the SPARQL 1.1 protocol, over published records. Refusals are plain text, which clients show. */
@Controller
@Public
final class SparqlEndpoint {
    private static final String QUERY_TYPE = "application/sparql-query";
    private static final int MOST_QUERY_BYTES = 1 << 20;
    private static final List<String> NOT_OFFERED = List.of("default-graph-uri", "named-graph-uri", "update");

    private final GraphIndex index;

    SparqlEndpoint(GraphIndex index) {
        this.index = index;
    }

    @RequestMapping(
            path = "/sparql",
            method = {RequestMethod.GET, RequestMethod.POST})
    ResponseEntity<byte[]> answer(HttpServletRequest request)
            throws IOException, InterruptedException, ExecutionException {
        String query = queryOf(request);
        if (query.isBlank()
                || NOT_OFFERED.stream()
                        .anyMatch(name -> !Objects.toString(request.getParameter(name), "")
                                .isEmpty())) {
            return refusal(
                    HttpStatus.BAD_REQUEST,
                    "Give one SPARQL query in the parameter \"query\". It reads all the"
                            + " published records; other graphs cannot be named, and nothing can be changed.");
        }
        try {
            Answer answer = index.ask(query, acceptedBy(request));
            return reply(HttpStatus.OK, answer.mediaType(), answer.text());
        } catch (QueryRefusedException refused) {
            return refusal(statusOf(refused.reason()), String.valueOf(refused.getMessage()));
        }
    }

    private static String queryOf(HttpServletRequest request) throws IOException {
        return Objects.toString(request.getContentType(), "").startsWith(QUERY_TYPE)
                ? new String(request.getInputStream().readNBytes(MOST_QUERY_BYTES), StandardCharsets.UTF_8)
                : Objects.toString(request.getParameter("query"), "");
    }

    /** The most wanted first. */
    private static List<String> acceptedBy(HttpServletRequest request) {
        try {
            return MediaType.parseMediaTypes(request.getHeader(HttpHeaders.ACCEPT)).stream()
                    .filter(type -> type.getQualityValue() > 0)
                    .sorted(Comparator.comparingDouble(MediaType::getQualityValue)
                            .reversed())
                    .map(MediaType::toString)
                    .toList();
        } catch (InvalidMediaTypeException unreadable) {
            throw new BadInputException("The Accept header cannot be read.", unreadable);
        }
    }

    private static HttpStatus statusOf(QueryRefusedException.Reason reason) {
        return switch (reason) {
            case BAD_QUERY -> HttpStatus.BAD_REQUEST;
            case NO_SUCH_FORMAT -> HttpStatus.NOT_ACCEPTABLE;
            case TOO_COSTLY -> HttpStatus.UNPROCESSABLE_CONTENT;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }

    private static ResponseEntity<byte[]> refusal(HttpStatus status, String sentence) {
        return reply(status, MediaType.TEXT_PLAIN_VALUE, sentence + "\n");
    }

    private static ResponseEntity<byte[]> reply(HttpStatus status, String type, String text) {
        return ResponseEntity.status(status)
                .header(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
                .varyBy(HttpHeaders.ACCEPT)
                .contentType(new MediaType(MediaType.valueOf(type), StandardCharsets.UTF_8))
                .body(text.getBytes(StandardCharsets.UTF_8));
    }
}
