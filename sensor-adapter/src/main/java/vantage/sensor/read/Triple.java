package vantage.sensor.read;

import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Vec3;

/** Three columns that belong together: positions, normals or colours. */
record Triple(Column x, Column y, Column z) {
    Triple() {
        this(new Column(), new Column(), new Column());
    }

    /** Null unless all three are there. */
    static @Nullable Triple of(@Nullable Column x, @Nullable Column y, @Nullable Column z) {
        return x == null || y == null || z == null ? null : new Triple(x, y, z);
    }

    /** Adds the line's next three numbers. */
    void addFrom(Fields fields) {
        add(fields.nextNumber(), fields.nextNumber(), fields.nextNumber());
    }

    void add(double first, double second, double third) {
        x.add(first);
        y.add(second);
        z.add(third);
    }

    int size() {
        return x.size();
    }

    Vec3 get(int point) {
        return new Vec3(x.get(point), y.get(point), z.get(point));
    }

    double length(int point) {
        return Math.sqrt(x.get(point) * x.get(point) + y.get(point) * y.get(point) + z.get(point) * z.get(point));
    }

    boolean all(DoublePredicate test) {
        return x.all(test) && y.all(test) && z.all(test);
    }
}
