package vantage.engine.paint;

import java.util.Arrays;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.mesh.Mesh;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Photograph;
import vantage.engine.texture.Canvas;
import vantage.engine.work.Workers;

/** A canvas in the painting: the weighted mean, at each texel, of the photographs so far. */
final class Easel {
    static final int NOBODY = Character.MAX_VALUE;

    /** A photograph with less than this share of the weight at a texel is not even looked at. */
    private static final float NEGLIGIBLE = 0.01f;
    /** A photograph gives way to what is painted until it outweighs that by this much. Then it keeps its own place. */
    private static final float DEFERENCE = 30;

    private static final float LEAST_WEIGHT = 1e-36f;
    private static final int MOST_CELLS_ACROSS = 1600;
    private static final int TEXELS_PER_TASK = 1 << 15;

    private final Canvas canvas;
    private final double texelSize;
    private final Workers workers;
    /** Linear red, green and blue, and the weight, for each texel. */
    private final float[] paint;
    /** The last photograph to outweigh all before it at each texel. */
    private final char[] painters;

    /** A photograph in memory. */
    record Ready(int number, Retouch retouch, Relief relief, RgbImage image) {
        static Ready of(int number, Retouch retouch, Mesh surface) {
            Photograph photograph = retouch.photograph();
            RgbImage image = photograph.pixels().read(retouch.longestSide());
            return new Ready(number, retouch, new Relief(surface, photograph.camera()), image);
        }
    }

    /** Takes the size of texel by which the sight of the sites was rated. */
    Easel(Canvas canvas, double texelSize, Workers workers) {
        this.canvas = canvas;
        this.texelSize = texelSize;
        this.workers = workers;
        paint = new float[4 * canvas.count()];
        painters = new char[canvas.count()];
        Arrays.fill(painters, (char) NOBODY);
    }

    /** Adds a photograph, and says by how many of its pixels it was shifted on average. */
    double add(Ready ready) {
        Retouch retouch = ready.retouch;
        double cell = Math.max(
                Math.max(1, canvas.texelSize() / retouch.footprint()),
                retouch.window().longestSide() / MOST_CELLS_ACROSS);
        var grid = new Field(retouch.window(), cell, 1);
        Field painted = paintedSoFar(ready, grid);
        workers.forEach(grid.rows, row -> new Stroke(ready).writeTones(row, grid));
        Field shifts = Warp.between(grid, painted, workers);
        double weight = Double.MIN_NORMAL;
        double shifted = 0;
        for (Stroke stroke : workers.map((canvas.count() + TEXELS_PER_TASK - 1) / TEXELS_PER_TASK, task -> {
            int from = task * TEXELS_PER_TASK;
            return new Stroke(ready).lay(from, Math.min(canvas.count(), from + TEXELS_PER_TASK), shifts);
        })) {
            weight += stroke.laid;
            shifted += stroke.shifted;
        }
        return shifted / weight;
    }

    /** The number of the photograph that gave most to a texel, or {@link #NOBODY}. */
    int painter(int texel) {
        return painters[texel];
    }

    int colour(int texel, ColourCorrection correction) {
        int at = 4 * texel;
        return painters[texel] == NOBODY ? Canvas.BLANK : correction.colour(paint[at], paint[at + 1], paint[at + 2]);
    }

    /** What is painted already, as the camera would see it. */
    private Field paintedSoFar(Ready ready, Field grid) {
        Field painted = grid.blank(1, 2);
        var stroke = new Stroke(ready);
        double texelsPerCell = grid.step * ready.retouch.footprint() / canvas.texelSize();
        int stride = (int) Math.max(1, texelsPerCell);
        float share = (float) Math.min(1, stride / (texelsPerCell * texelsPerCell));
        float[] terms = new float[2];
        for (int texel = 0, at = 0; texel < canvas.count(); texel += stride, at += 4 * stride) {
            float weight = paint[at + 3] > 0 ? stroke.weight(texel) : 0;
            if (weight > 0) {
                terms[1] = share * paint[at + 3] / (paint[at + 3] + weight / DEFERENCE);
                terms[0] = terms[1] * (float) Math.sqrt(Srgb.luminance(paint[at], paint[at + 1], paint[at + 2]));
                painted.add(stroke.sight.column(), stroke.sight.row(), terms);
            }
        }
        return painted;
    }

    /** Reads one photograph. For one thread at a time. */
    private final class Stroke {
        private final Ready ready;
        private final Sight sight;
        private final double across;
        private final double down;
        private final float[] light = new float[3];
        private final float[] scratch = new float[3];
        private double laid;
        private double shifted;

        Stroke(Ready ready) {
            this.ready = ready;
            Camera camera = ready.retouch.photograph().camera();
            sight = new Sight(ready.relief, camera, texelSize);
            across = ready.image.width() / (double) camera.lens().width();
            down = ready.image.height() / (double) camera.lens().height();
        }

        /** The eighth power lets the best view have a texel nearly to itself, and yet hand it over smoothly. */
        float weight(int texel) {
            double worth = sight.quality(canvas, texel);
            if (worth == 0) {
                return 0;
            }
            ready.retouch.favour().read(sight.column(), sight.row(), scratch);
            worth *= scratch[0];
            worth *= worth;
            worth *= worth;
            return (float) (worth * worth) + LEAST_WEIGHT;
        }

        void writeTones(int row, Field tones) {
            for (int column = 0; column < tones.columns; column++) {
                ready.image.lightAt(tones.x(column) * across, tones.y(row) * down, light);
                retouch(tones.x(column), tones.y(row));
                tones.set(column, row, 0, Math.sqrt(Srgb.luminance(light[0], light[1], light[2])));
            }
        }

        Stroke lay(int from, int to, Field shifts) {
            for (int texel = from, at = 4 * from; texel < to; texel++, at += 4) {
                float weight = weight(texel);
                if (weight <= NEGLIGIBLE * paint[at + 3]) {
                    continue;
                }
                shifts.read(sight.column(), sight.row(), scratch);
                ready.image.crispLightAt(
                        (sight.column() + scratch[0]) * across, (sight.row() + scratch[1]) * down, light);
                painters[texel] = weight > paint[at + 3] ? (char) ready.number : painters[texel];
                paint[at + 3] += weight;
                float share = weight / paint[at + 3];
                laid += share;
                shifted += share * Math.sqrt(scratch[0] * scratch[0] + scratch[1] * scratch[1]);
                retouch(sight.column(), sight.row());
                for (int channel = 0; channel < 3; channel++) {
                    paint[at + channel] += share * (light[channel] - paint[at + channel]);
                }
            }
            return this;
        }

        private void retouch(double column, double row) {
            ready.retouch.gains().read(column, row, scratch);
            for (int channel = 0; channel < 3; channel++) {
                light[channel] *= scratch[channel];
            }
        }
    }
}
