package vantage.engine.relief;

import java.util.List;
import vantage.engine.image.RgbImage;

/** What photometric stereo made of some pictures. */
public sealed interface Shading {
    /** The numbers of the pictures that were used. The others were far too dark, or not lit as their light says. */
    List<Integer> used();

    /**
     * A relief, whose heights are in cells.
     *
     * @param residual the median miss of Lambert's law, as a share of the albedo
     * @param misfitDegrees the median angle between the normals and the relief's own
     */
    record Solved(
            List<Integer> used,
            Normals normals,
            RgbImage albedo,
            HeightMap relief,
            Background background,
            double residual,
            double misfitDegrees)
            implements Shading {
        public RgbImage normalMap() {
            return normals.map(relief);
        }
    }

    /** The pictures that could be used are too few, or show no lit surface. */
    record Unlit(List<Integer> used) implements Shading {}
}
