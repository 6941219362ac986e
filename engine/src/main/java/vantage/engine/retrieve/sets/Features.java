package vantage.engine.retrieve.sets;

/**
 * A set of one or more descriptors.
 *
 * @param closeness of the places that they describe, from 0 to 1
 */
@SuppressWarnings("ArrayRecordComponent") // never changed
public record Features(float[][] descriptors, SpatialBag.Kernel closeness) {}
