package vantage.app.pipeline;

import java.util.List;

/** The names of the files that a digitisation delivers. */
public final class Results {
    public static final String REPORT = "report.html";
    public static final String MASTER = "master.ply";
    public static final String WEB_MODEL = "web.glb";
    public static final String POSES = "poses.json";
    public static final String THUMBNAIL = "thumbnail.jpg";

    public static final List<String> ALL =
            List.of(MASTER, POSES, WEB_MODEL, THUMBNAIL, "edm.xml", "carare.xml", "paradata.ttl", REPORT);

    private Results() {}
}
