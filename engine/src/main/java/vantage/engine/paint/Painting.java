package vantage.engine.paint;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import vantage.engine.image.RgbImage;
import vantage.engine.texture.Texturing;

/**
 * A model painted from photographs, with the evidence of how well.
 *
 * @param photographedShare the share of the surface that a photograph saw
 * @param agreement near 1 when the photographs show the same pattern at the same places, and near 0 when the cameras do
 *     not belong to this mesh; empty when no two overlap
 * @param uses one for each photograph, in the order given
 * @param unseenMap laid out as the model's colour is: white where no photograph saw the surface, and black elsewhere
 */
public record Painting(
        Texturing texturing, double photographedShare, OptionalDouble agreement, List<Use> uses, RgbImage unseenMap) {

    /**
     * What became of one photograph.
     *
     * @param share of the surface, on which it has the most say
     * @param exposureStops how much it was brightened to match the others; below zero if it was darkened
     * @param shiftPixels how far it was moved to match them, on average
     * @param leftOutBecause as a clause; null if it was used
     */
    public record Use(
            String name,
            double share,
            double exposureStops,
            double shiftPixels,
            @Nullable String leftOutBecause) {}
}
