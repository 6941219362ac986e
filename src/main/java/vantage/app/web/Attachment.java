package vantage.app.web;

import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Has a browser save an answer under this name, and never show it as one of our pages. */
public record Attachment(String name) {
    public ResponseEntity.BodyBuilder of(MediaType type) {
        return ResponseEntity.ok().contentType(type).header(HttpHeaders.CONTENT_DISPOSITION, header());
    }

    /** For an answer that the handler streams itself. */
    public void mark(HttpServletResponse response) {
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, header());
    }

    private String header() {
        return ContentDisposition.attachment()
                .filename(name, StandardCharsets.UTF_8)
                .build()
                .toString();
    }
}
