package vantage.engine.survey;

/**
 * From where a camera looked at the object, in degrees.
 *
 * @param azimuth anticlockwise as seen from above, from 0 up to 360; the first photograph is at 0
 * @param elevation above the level; below zero for the underside
 */
public record Bearing(double azimuth, double elevation) {}
