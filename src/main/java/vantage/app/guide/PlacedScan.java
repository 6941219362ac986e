package vantage.app.guide;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;

/**
 * A scan that was accepted.
 *
 * @param number its place among all the scans that the guide was told of, from 0
 * @param points those of the object, without background and turntable, in the camera's frame and not yet cleaned
 * @param rigFromCamera the rough pose by which those points were told from the rest
 * @param objectFromCamera the object's frame is the rig's as it stood at the first view
 */
public record PlacedScan(int number, int stop, PointCloud points, Pose rigFromCamera, Pose objectFromCamera) {}
