package vantage.sensor.read;

import org.jspecify.annotations.Nullable;

/** The kinds of number in PLY and PCD files. */
enum NumberType {
    INT8(1),
    UINT8(1),
    INT16(2),
    UINT16(2),
    INT32(4),
    UINT32(4),
    INT64(8),
    FLOAT32(4),
    FLOAT64(8);

    final int bytes;

    NumberType(int bytes) {
        this.bytes = bytes;
    }

    static @Nullable NumberType named(String name) {
        return switch (name) {
            case "char", "int8" -> INT8;
            case "uchar", "uint8" -> UINT8;
            case "short", "int16" -> INT16;
            case "ushort", "uint16" -> UINT16;
            case "int", "int32" -> INT32;
            case "uint", "uint32" -> UINT32;
            case "int64", "uint64" -> INT64; // in use only for counts and times, far below the sign bit
            case "float", "float32" -> FLOAT32;
            case "double", "float64" -> FLOAT64;
            default -> null;
        };
    }

    boolean isWhole() {
        return this != FLOAT32 && this != FLOAT64;
    }

    double valueOf(long bits) {
        return switch (this) {
            case INT8 -> (byte) bits;
            case INT16 -> (short) bits;
            case INT32 -> (int) bits;
            case UINT8, UINT16, UINT32, INT64 -> (double) bits;
            case FLOAT32 -> Float.intBitsToFloat((int) bits);
            case FLOAT64 -> Double.longBitsToDouble(bits);
        };
    }
}
