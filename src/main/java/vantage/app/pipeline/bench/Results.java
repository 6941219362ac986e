package vantage.app.pipeline.bench;

import java.util.List;
import java.util.stream.Stream;
import vantage.app.intake.Branch;

/** The names of the files that a digitisation delivers. */
public final class Results {
    public static final String REPORT = "report.html";
    public static final String MASTER = "master.ply";
    public static final String WEB_MODEL = "web.glb";
    public static final String POSES = "poses.json";
    public static final String THUMBNAIL = "thumbnail.jpg";

    public static final List<String> ALL =
            List.of(MASTER, POSES, WEB_MODEL, THUMBNAIL, "edm.xml", "carare.xml", "paradata.ttl", REPORT);

    public static final String CAMERAS = "cameras.zip";
    public static final String UNSEEN = "unseen.png";
    public static final String NORMAL_MAP = "normal-map.png";
    public static final String ALBEDO = "albedo.png";
    public static final String SHARP = "sharp.png";
    public static final String DEPTH_MAP = "depth-map.png";
    public static final List<String> BY_PRODUCTS = List.of(CAMERAS, UNSEEN, NORMAL_MAP, ALBEDO, SHARP, DEPTH_MAP);

    /** Those of every branch. */
    public static final List<String> ANY =
            Stream.concat(ALL.stream(), BY_PRODUCTS.stream()).toList();

    private Results() {}

    /** Those that one branch delivers. */
    public static List<String> of(Branch branch) {
        Stream<String> own = switch (branch) {
            case SCANS, FINISHED_MESH -> Stream.empty();
            case PAINTED_SCANS, PAINTED_MESH, PHOTOGRAMMETRY -> Stream.of(CAMERAS, UNSEEN);
            case LIGHT_DOME -> Stream.of(NORMAL_MAP, ALBEDO);
            case FOCUS_STACK -> Stream.of(SHARP, DEPTH_MAP);
        };
        return Stream.concat(ALL.stream(), own).toList();
    }
}
