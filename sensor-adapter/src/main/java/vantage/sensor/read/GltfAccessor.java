package vantage.sensor.read;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.ElementType;
import java.io.IOException;
import java.nio.ByteBuffer;
import tools.jackson.databind.JsonNode;
import vantage.engine.math.Vec3;
import vantage.sensor.read.GltfFile.Entry;

/**
 * A table of numbers in a glTF buffer, which has been found to lie within it.
 *
 * @param full what a stored number is divided by
 */
record GltfAccessor(Entry entry, AccessorData data, double full) {
    /** The accessor of this number, each of whose rows must have at least so many columns. */
    static GltfAccessor of(GltfFile file, JsonNode number, int columns) throws IOException {
        Entry entry = file.entry("accessors", number);
        if (entry.json().has("sparse") || !entry.json().has("bufferView")) {
            throw new BadScanException(
                    entry.where(), "its numbers are sparse or compressed", "Export the model without compression.");
        }
        String shape = entry.get("type").asString("");
        int kind = entry.size("componentType");
        if (!shape.matches("SCALAR|VEC[234]")
                || ElementType.valueOf(shape).getNumComponents() < columns
                || !Integer.toString(kind).matches("512[012356]")) {
            throw entry.damaged("its numbers are of the wrong kind");
        }
        ElementType type = ElementType.valueOf(shape);
        int bytes = Accessors.getNumBytesForAccessorComponentType(kind);
        Entry view = file.entry("bufferViews", entry.get("bufferView"));
        ByteBuffer stored = file.bytesOf(view);
        int row = bytes * type.getNumComponents();
        int stride = Math.max(row, view.size("byteStride"));
        int count = entry.size("count");
        if (entry.size("byteOffset") + Math.max(0, count - 1L) * stride + row > stored.capacity()) {
            throw entry.damaged(
                    "it promises " + count + " values, but its " + stored.capacity() + " bytes cannot hold them");
        }
        AccessorData data = AccessorDatas.create(kind, stored, entry.size("byteOffset"), count, type, stride);
        boolean signed = kind % 2 == 0;
        boolean fraction = entry.get("normalized").asBoolean(false) && bytes < Float.BYTES;
        return new GltfAccessor(entry, data, fraction ? (1 << (Byte.SIZE * bytes - (signed ? 1 : 0))) - 1 : 1);
    }

    int rows() {
        return data.getNumElements();
    }

    double get(int row, int column) {
        if (data instanceof AccessorFloatData floats) {
            return floats.get(row, column);
        }
        if (data instanceof AccessorIntData ints) {
            return (double) ints.getLong(row, column);
        }
        return data instanceof AccessorShortData shorts
                ? shorts.getInt(row, column) / full
                : ((AccessorByteData) data).getInt(row, column) / full;
    }

    Vec3 vector(int row) {
        return new Vec3(get(row, 0), get(row, 1), get(row, 2));
    }

    /** This, if it has a row for each of so many points. */
    GltfAccessor forPoints(int points) {
        if (rows() < points) {
            throw entry.damaged("it has " + rows() + " values for " + points + " points");
        }
        return this;
    }
}
