package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/**
 * A way to search for shapes. It describes each model on its own, so a library grows and shrinks without a rebuild. It
 * holds no state, and costs nothing to construct.
 */
public interface Method {
    /** In lower case with hyphens. */
    String name();

    /** Names its descriptions. Methods that differ only after {@link #describe} give one name, and share the work. */
    default String features() {
        return name();
    }

    /** Rises whenever what was stored earlier can no longer be used. Methods that share features share this. */
    default int version() {
        return 1;
    }

    /** The kinds of query that it is meant for. It is given no other. */
    Set<Kind> kinds();

    /**
     * What to store for a mesh, which has some area, but may be open, badly wound, and in any unit and pose. Its vertices
     * may have colours.
     */
    byte[] describe(Mesh model, Workers workers);

    Index open(Entries entries);

    /**
     * A method that learns something from the collection, such as a vocabulary, an eigenspace or pivots. It is taught by
     * the {@link #TEACHERS} models with the lowest hashes, so its lesson depends on what the library holds and not on its
     * history. The n-th model to join changes the lesson with a chance of {@code TEACHERS} in n, and all are then encoded
     * again: on average a constant cost for each model, however large the library grows.
     */
    interface Learning extends Method {
        int TEACHERS = 128;

        /** A method that only makes more of another's descriptions needs none, and its entries never go stale. */
        default int teachers() {
            return TEACHERS;
        }

        /** The lesson of as many descriptions as it has teachers, or of all if there are fewer. */
        byte[] learn(List<ByteBuffer> descriptions, Workers workers);

        /** Turns a description into the entry that {@link #open} is given. Several threads use it at once. */
        Function<ByteBuffer, byte[]> encoder(ByteBuffer lesson);
    }
}
