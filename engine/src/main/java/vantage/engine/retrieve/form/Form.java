package vantage.engine.retrieve.form;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;
import vantage.engine.mesh.Mesh;

/** A vessel's {@link Trait}s as one vector. Nothing says which way up it stands, so it is kept both ways. */
public final class Form {
    /** In radii: more than the facets of a coarse mesh or the dents of a hand-built pot, and less than a square has. */
    private static final double ROUND = 0.07;

    private final float[] upright;
    private final float[] inverted;
    private final float handle;
    private final float outOfRound;

    private Form(float handle, float outOfRound, float[] upright, float[] inverted) {
        this.handle = handle;
        this.outOfRound = outOfRound;
        this.upright = upright;
        this.inverted = inverted;
    }

    /** Takes a mesh whose axis is z. */
    public static Form of(Mesh mesh) {
        Measures measures = Calipers.measure(mesh);
        return new Form(
                (float) Handles.presence(Handles.reaches(measures)[0]),
                (float) measures.outOfRound(),
                traits(measures),
                traits(measures.upsideDown()));
    }

    /** Reads what {@link #toBytes} gave, and moves past it. */
    public static Form read(ByteBuffer in) {
        float handle = in.getFloat();
        float outOfRound = in.getFloat();
        float[] upright = new float[in.getInt()];
        float[] inverted = new float[upright.length];
        in.asFloatBuffer().get(upright).get(inverted);
        in.position(in.position() + 2 * Float.BYTES * upright.length);
        return new Form(handle, outOfRound, upright, inverted);
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES + 2 * Float.BYTES * (1 + upright.length));
        out.putFloat(handle)
                .putFloat(outOfRound)
                .putInt(upright.length)
                .asFloatBuffer()
                .put(upright)
                .put(inverted);
        return out.array();
    }

    /** From 0 to 1: how plainly it has a handle, a lug or a spout. */
    public double handle() {
        return handle;
    }

    /** Whether it was made round its axis. If not, its traits mean little. */
    public boolean isRound() {
        return outOfRound < ROUND;
    }

    /** About 5 between neighbours in one type, and 17 between any two vessels. */
    public double distanceTo(Form other) {
        float same = 0;
        float opposite = 0;
        for (int at = 0; at < upright.length; at++) {
            same += Math.abs(upright[at] - other.upright[at]);
            opposite += Math.abs(upright[at] - other.inverted[at]);
        }
        return Math.min(same, opposite);
    }

    private static float[] traits(Measures measures) {
        double[] values = Stream.of(Trait.values())
                .flatMapToDouble(trait -> Arrays.stream(trait.weighted(measures)))
                .toArray();
        float[] traits = new float[values.length];
        for (int at = 0; at < values.length; at++) {
            traits[at] = (float) values[at];
        }
        return traits;
    }
}
