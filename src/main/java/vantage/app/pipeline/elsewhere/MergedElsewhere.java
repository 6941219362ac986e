package vantage.app.pipeline.elsewhere;

import java.util.ArrayList;
import java.util.List;
import vantage.app.geometry.Layout;
import vantage.app.geometry.ScanPose;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Placing;
import vantage.app.pipeline.clean.CleanedScans;
import vantage.app.pipeline.merge.RegisterAndMerge;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;
import vantage.engine.witness.Witness;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.rules.Ruling;
import vantage.rules.handback.Finding;
import vantage.rules.handback.HandBackRules;
import vantage.rules.handback.Likeness;

/** Step 4 from a mesh that other software merged. Only scans that lie on it count, and the rest of it is filled. */
record MergedElsewhere(HandedBack result) {
    private static final int POINTS_TRIED = 5_000;

    void adopt() {
        Bench bench = result.bench();
        CleanedScans stored = bench.shelf().facts(CleanedScans.FACTS);
        List<Scan> cleaned = stored.load(bench);
        Mesh mesh = result.mesh();
        Layout layout = check(mesh, cleaned, stored.names());
        List<Scan> placed = layout.inModelFrame(cleaned);
        Mesh master = Witness.of(placed).mark(mesh, bench.workers());
        double filledShare = master.filledArea() / master.area();

        Notebook notebook = bench.notebook();
        notebook.measured(
                Notebook.count("Triangles", master.triangleCount()),
                notebook.area("Measured surface", master.area() - master.filledArea()),
                Notebook.share("Filled surface", filledShare));
        RegisterAndMerge.adopt(master, filledShare, layout, placed, bench);
    }

    /** The mesh is judged by the scans that lie on it, or by all if none does. */
    private Layout check(Mesh mesh, List<Scan> cleaned, List<String> names) {
        Workers workers = result.bench().workers();
        double reach = cleaned.stream().mapToDouble(Witness::tolerance).max().orElseThrow();
        Witness surface = Witness.of(new Mesh(mesh.vertices(), mesh.corners()), reach);
        List<ScanPose> poses = new ArrayList<>();
        List<PointCloud> all = new ArrayList<>();
        List<PointCloud> lying = new ArrayList<>();
        for (int scan = 0; scan < names.size(); scan++) {
            Placing placing = result.handBack().placings().getOrDefault(names.get(scan), Placing.AS_IT_LIES);
            PointCloud points = cleaned.get(scan).points().sample(POINTS_TRIED).moved(placing.modelFromScan());
            poses.add(judged(names.get(scan), placing, surface.share(points, workers)));
            all.add(points);
            if (poses.get(scan).modelFromScan() != null) {
                lying.add(points);
            }
        }
        PointCloud compared = PointCloud.joined(lying.isEmpty() ? all : lying);
        result.judge(result.meshFile(), surface.share(compared, workers), mesh.vertices(), compared);
        return new Layout(poses);
    }

    private ScanPose judged(String name, Placing placing, double agreement) {
        Ruling<Finding> ruling = HandBackRules.STANDARD.judge(new Likeness(agreement, 1));
        result.bench().notebook().measuredOf(name, Notebook.share("On the mesh", agreement));
        boolean fits = ruling.value() != Finding.REFUSED;
        String reason = fits
                ? "It lies on the mesh that was handed back."
                : "It does not lie on the mesh that was handed back. If you moved it, hand back the project file that says where to.";
        Pose pose = fits ? placing.modelFromScan() : null;
        return new ScanPose(
                pose,
                fits && placing.insideOut(),
                null,
                new Decision(ruling.rule(), fits ? "Placed" : "Left out", reason));
    }
}
