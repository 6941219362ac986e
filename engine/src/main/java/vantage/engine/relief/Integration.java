package vantage.engine.relief;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;

/**
 * The heights, in cells, whose slopes best agree with the normals. Each link between two cells should lie square to
 * their mean normal, which unlike a slope stays finite where the surface turns away. Links that cannot be satisfied, as
 * across a step that the camera looks down, are then loosened, so that they do not bend the surface around them.
 */
final class Integration {
    private static final int LOOSENINGS = 2;

    /** The miss, in cells along the normal, at which a link keeps half its weight. */
    private static final double TOLERANCE = 0.1;

    /** The weight of a link with no normal at one end: enough to span the gap, too little to move its rim. */
    private static final double SLACK = 1e-3;

    private final Normals normals;
    private final Mask surface;

    Integration(Normals normals, Mask surface) {
        this.normals = normals;
        this.surface = surface;
    }

    /** Slopes cannot tell how high one piece lies above another, so each has its lowest point at 0. */
    Field heights() {
        Field heights = solved(null);
        for (int round = 0; round < LOOSENINGS; round++) {
            heights = solved(heights);
        }
        return grounded(heights);
    }

    /** The median angle between the normals and those of these heights. No surface fits normals from wrong lights. */
    double misfitDegrees(Field heights) {
        int width = surface.width();
        return Quantiles.median(surface.shrunk(1)
                .where(normals::has)
                .pixels()
                .mapToDouble(cell -> {
                    int column = cell % width;
                    int row = cell / width;
                    var made = new Vec3(
                            heights.get(column - 1, row) - heights.get(column + 1, row),
                            heights.get(column, row + 1) - heights.get(column, row - 1),
                            2);
                    Vec3 measured = normals.scaled(cell);
                    return Math.toDegrees(StrictMath.atan2(made.cross(measured).length(), made.dot(measured)));
                })
                .toArray());
    }

    private Field solved(@Nullable Field before) {
        int width = surface.width();
        var membrane = new Membrane(width, surface.height());
        surface.pixels().forEach(cell -> {
            if (surface.has(cell % width + 1, cell / width)) {
                link(membrane, cell, false, before);
            }
            if (surface.has(cell + width)) {
                link(membrane, cell, true, before);
            }
        });
        return membrane.solved();
    }

    private void link(Membrane membrane, int cell, boolean below, @Nullable Field before) {
        int other = cell + (below ? surface.width() : 1);
        if (!normals.has(cell) || !normals.has(other)) {
            membrane.join(cell, below, 0, SLACK);
            return;
        }
        Vec3 normal =
                normals.scaled(cell).unit().plus(normals.scaled(other).unit()).unit();
        double facing = Math.max(normal.z(), 0.05);
        double rise = (below ? normal.y() : -normal.x()) / facing;
        double miss = before == null ? 0 : facing * (before.get(other) - before.get(cell) - rise) / TOLERANCE;
        membrane.join(cell, below, rise, Math.max(SLACK, facing * facing / (1 + miss * miss)));
    }

    private Field grounded(Field heights) {
        DisjointSets pieces = surface.pieces();
        Map<Integer, Float> lowest = new HashMap<>();
        surface.pixels().forEach(cell -> lowest.merge(pieces.root(cell), heights.get(cell), Math::min));
        return Field.of(
                heights.width(),
                heights.height(),
                cell -> surface.has(cell) ? heights.get(cell) - lowest.getOrDefault(pieces.root(cell), 0f) : 0);
    }
}
