package vantage.app.web;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;

/** What a page may load and run: our own files, and no script or style that stands in the page itself. */
public final class ContentPolicy {
    /** The one exception, which browsers take only in line. It is allowed by its hash. */
    public static final String IMPORT_MAP = "{\"imports\":{\"three\":\"/webjars/three/build/three.module.min.js\","
            + "\"three/addons/\":\"/webjars/three/examples/jsm/\"}}";

    private static final String HEADER = "Content-Security-Policy";
    private static final String SOURCES = "default-src 'none'; script-src 'self' 'sha256-"
            + Base64.getEncoder().encodeToString(DigestUtils.sha256(IMPORT_MAP))
            + "'; style-src 'self'; img-src 'self' blob: data:; connect-src 'self' blob:; frame-src 'self';"
            + " form-action 'self'; base-uri 'none'";

    /** For every answer that does not set its own. */
    public static final String STRICT = SOURCES + "; frame-ancestors 'none'";

    private ContentPolicy() {}

    /** Lets any site show this answer in a frame. Only for a page on which nothing can be changed. */
    public static void allowFraming(HttpServletResponse response) {
        response.setHeader(HEADER, SOURCES + "; frame-ancestors *");
    }

    /** Lets bpmn-js write the four style attributes of its watermark and overlays. The hashes are those of version 8.0.0. */
    public static void allowDiagram(HttpServletResponse response) {
        response.setHeader(
                HEADER,
                STRICT + "; style-src-attr 'unsafe-hashes'"
                        + " 'sha256-j2t/iYgmiK/9tDIa+YLs3dUK18D+PDjuKi+KxuYXU/w='"
                        + " 'sha256-CA/eh4+2R0J7cEQ14gBMtx834RIOjzMUqCM+evtrkp4='"
                        + " 'sha256-AHtqGIKHiUalONG+xeO90E9yUgWLoWuygINiCuiaBnA='"
                        + " 'sha256-F1/lIJB2HC2RT+RPHwCjlrUMGQft2PdUC4nHeQ7MKsc='");
    }

    /** For a self-contained page such as a report: its scripts run, but as a stranger's, and can reach nothing. */
    public static void isolate(HttpServletResponse response) {
        response.setHeader(
                HEADER,
                "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' blob: data:; style-src 'unsafe-inline';"
                        + " img-src blob: data:; connect-src blob: data:; frame-ancestors 'none'");
    }
}
