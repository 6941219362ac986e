package vantage.engine.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.photo.Photograph;
import vantage.engine.scan.Scan;
import vantage.engine.texture.Canvas;
import vantage.engine.texture.Texturer;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * Paints a simplified mesh from photographs of its master. Each picture is read twice, and never more than a few at
 * once: first for a survey of all, and then to be laid on the canvas, the best first.
 */
public final class Painter {
    public static final int MOST_PHOTOGRAPHS = 2000;

    /** About how much of a texture lies on the object. */
    private static final double USED_SHARE = 0.6;

    private static final int UNSEEN_MAP_SIZE = 1024;

    private Painter() {}

    /**
     * Where no photograph saw the surface, it has the colour of the scans if they have any, and is otherwise plain grey.
     *
     * @param photographs with their cameras in the frame of the meshes
     * @param scans placed in that frame; there may be none
     * @param size the texels along a side of the normal map. The colour has fewer if the photographs cannot fill so many
     */
    public static Painting paint(
            Mesh simplified,
            Mesh master,
            List<Photograph> photographs,
            List<Scan> scans,
            ColourCorrection correction,
            int size,
            Workers workers,
            Progress progress) {
        if (photographs.size() > MOST_PHOTOGRAPHS || !(master.area() > 0)) {
            throw new IllegalArgumentException(
                    "painting takes a surface and up to " + MOST_PHOTOGRAPHS + " photographs");
        }
        Vec3 origin = simplified.vertices().origin();
        Mesh surface = master.withVertices(master.vertices().about(origin));
        List<Photograph> placed = photographs.stream()
                .map(photograph -> photograph.withCamera(photograph.camera().about(origin)))
                .toList();
        double texelSize = Math.sqrt(master.area() / USED_SHARE) / size;
        Survey survey = Survey.of(surface, placed, texelSize, workers, progress.part(0, 0.3));
        Canvas canvas =
                Texturer.canvas(simplified, master, scans, size, survey.footprint(), workers, progress.part(0.3, 0.5));
        var easel = new Easel(canvas, texelSize, workers);
        double[] shifts = lay(survey, surface, easel, workers, progress.part(0.5, 1));
        double[] shares = shares(canvas, easel, photographs.size());
        List<Painting.Use> uses = new ArrayList<>();
        for (int number = 0; number < photographs.size(); number++) {
            uses.add(
                    use(photographs.get(number).name(), survey.verdicts().get(number), shares[number], shifts[number]));
        }
        RgbImage unseen = canvas.map(texel -> easel.painter(texel) == Easel.NOBODY ? 0xFFFFFF : 0)
                .within(UNSEEN_MAP_SIZE);
        return new Painting(
                canvas.finish(texel -> easel.colour(texel, correction)),
                1 - shares[photographs.size()],
                survey.agreement(),
                uses,
                unseen);
    }

    /** Gives how far each photograph was shifted. */
    private static double[] lay(Survey survey, Mesh surface, Easel easel, Workers workers, Progress progress) {
        record Turn(int number, Retouch retouch) {}
        List<Turn> turns = new ArrayList<>();
        for (int number = 0; number < survey.verdicts().size(); number++) {
            if (survey.verdicts().get(number) instanceof Survey.Used used) {
                turns.add(new Turn(number, used.retouch()));
            }
        }
        turns.sort(Comparator.comparingDouble(turn -> -turn.retouch().merit()));
        double[] shifts = new double[survey.verdicts().size()];
        int done = 0;
        for (List<Turn> batch : Batches.of(turns, turn -> turn.retouch().photograph())) {
            for (Easel.Ready ready : workers.map(
                    batch.size(),
                    at -> Easel.Ready.of(batch.get(at).number(), batch.get(at).retouch(), surface))) {
                shifts[ready.number()] = easel.add(ready);
                progress.reached(++done / (double) turns.size());
            }
        }
        return shifts;
    }

    /** The share of the surface that each photograph has most say on, and then the share that none saw. */
    private static double[] shares(Canvas canvas, Easel easel, int photographs) {
        double[] shares = new double[photographs + 1];
        int inside = 0;
        for (int texel = 0; texel < canvas.count(); texel++) {
            if (canvas.isInside(texel)) {
                shares[Math.min(photographs, easel.painter(texel))]++;
                inside++;
            }
        }
        for (int number = 0; number < shares.length; number++) {
            shares[number] /= Math.max(1, inside);
        }
        return shares;
    }

    private static Painting.Use use(String name, Survey.Verdict verdict, double share, double shift) {
        return verdict instanceof Survey.Used used
                ? new Painting.Use(name, share, used.exposureStops(), shift, null)
                : new Painting.Use(name, 0, 0, 0, ((Survey.LeftOut) verdict).reason());
    }
}
