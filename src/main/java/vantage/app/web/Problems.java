package vantage.app.web;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.coyote.BadRequestException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.TypeMismatchException;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.stereotype.Controller;
import org.springframework.validation.BindException;
import org.springframework.validation.FieldError;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.ModelAndView;
import tools.jackson.core.JacksonException;
import vantage.app.BadInputException;
import vantage.processes.Outages;
import vantage.sensor.read.BadScanException;

/** Tells every failure in a sentence: on a page to a browser, and as a problem detail to a script or a program. */
@Controller
@ControllerAdvice
final class Problems implements ErrorController {
    private static final Logger LOG = Logger.getLogger(Problems.class.getName());
    private static final Set<Integer> EXPLAINED = Set.of(401, 403, 404, 500, 503);

    /** The SQLSTATE with which PostgreSQL refuses the character U+0000. */
    private static final String ZERO_IN_TEXT = "22021";

    private final Words words;
    private final Uploads uploads;

    Problems(Words words, Uploads uploads) {
        this.words = words;
        this.uploads = uploads;
    }

    /** Where the server sends what failed before it reached a handler. */
    @Public
    @RequestMapping("/error")
    Object refused(HttpServletRequest request) {
        int status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code ? code : 404;
        return tell(plain(status, words.of(request)), request);
    }

    @ExceptionHandler
    @Nullable
    Object failed(Exception failure, HttpServletRequest request, HttpServletResponse response) throws Exception {
        if (failure instanceof AccessDeniedException denied) {
            throw denied; // Spring Security asks the caller to sign in, or refuses
        }
        if (response.isCommitted()) {
            if (brokeOff(failure)) {
                return null;
            }
            // The server logs it and breaks the connection, so that half a download is not taken for whole.
            throw failure;
        }
        response.resetBuffer();
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, null);
        return tell(problemOf(failure, request), request);
    }

    private ProblemDetail problemOf(Exception failure, HttpServletRequest request) {
        Words.Language language = words.of(request);
        if (failure instanceof BadInputException || failure instanceof BadScanException) {
            return problem(400, uploads.withoutFolders(String.valueOf(failure.getMessage())));
        } else if (brokeOff(failure)) {
            return problem(400, language.say("problem.brokeOff"));
        } else if (failure instanceof NotFoundException) {
            return problem(404, String.valueOf(failure.getMessage()));
        } else if (failure instanceof MissingServletRequestParameterException missing) {
            return problem(400, language.say("problem.missing", missing.getParameterName()));
        } else if (failure instanceof InvalidParameterException unread) {
            return problem(unread.getErrorCode(), language.say("problem.parameters"));
        } else if (failure instanceof TypeMismatchException mismatch) {
            return unreadable(mismatch.getPropertyName(), mismatch.getValue(), language);
        } else if (failure instanceof BindException binding && binding.getFieldError() != null) {
            FieldError field = binding.getFieldError();
            return unreadable(field.getField(), field.getRejectedValue(), language);
        } else if (failure instanceof HttpMessageNotReadableException unread) {
            return problem(400, unreadBody(unread, language));
        } else if (failure instanceof ResponseStatusException stated && stated.getReason() != null) {
            return stated.getBody();
        } else if (ExceptionUtils.getRootCause(failure) instanceof SQLException sql
                && ZERO_IN_TEXT.equals(sql.getSQLState())) {
            return problem(400, language.say("problem.zero"));
        } else if (failure instanceof ErrorResponse known) {
            return plain(known.getStatusCode().value(), language);
        }
        Optional<String> outage = Outages.behind(failure);
        if (outage.isPresent()) {
            LOG.warning(outage.get());
            return plain(503, language);
        }
        LOG.log(Level.SEVERE, request.getMethod() + " " + request.getRequestURI(), failure);
        return plain(500, language);
    }

    /** Spring's own test for this would take any file of ours that ends too soon for a lost connection. */
    private static boolean brokeOff(Exception failure) {
        return ExceptionUtils.indexOfType(failure, BadRequestException.class) >= 0;
    }

    private static String unreadBody(HttpMessageNotReadableException unread, Words.Language language) {
        if (unread.getMostSpecificCause() instanceof BadInputException refusal) {
            return String.valueOf(refusal.getMessage());
        }
        String field = unread.getCause() instanceof JacksonException json
                ? json.getPath().stream()
                        .map(step -> Objects.toString(step.getPropertyName(), String.valueOf(step.getIndex())))
                        .collect(Collectors.joining("."))
                : "";
        return field.isEmpty() ? language.say("problem.body") : language.say("problem.bodyAt", field);
    }

    private static ProblemDetail unreadable(@Nullable String field, @Nullable Object typed, Words.Language language) {
        return problem(400, language.say("problem.unreadable", String.valueOf(typed), String.valueOf(field)));
    }

    private static ProblemDetail plain(int status, Words.Language language) {
        return problem(status, language.say("problem." + (EXPLAINED.contains(status) ? status : "other")));
    }

    private static ProblemDetail problem(int status, String sentence) {
        ProblemDetail problem = ProblemDetail.forStatus(status);
        problem.setDetail(sentence);
        return problem;
    }

    private static Object tell(ProblemDetail problem, HttpServletRequest request) {
        if (Requests.wantsPage(request)) {
            return new ModelAndView("ui/problem", Map.of("problem", problem), HttpStatus.valueOf(problem.getStatus()));
        }
        problem.setInstance(URI.create(Requests.pathOf(request)));
        return ResponseEntity.status(problem.getStatus())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(problem);
    }
}
