package vantage.engine.predict;

import java.util.List;
import vantage.engine.cloud.PointCloud;

/**
 * Invented surface for where nothing was measured.
 *
 * @param surface points in the object's frame, with normals that face the air
 * @param spacing the usual distance between them
 * @param models the names of the library models that informed it
 */
public record Completion(PointCloud surface, double spacing, List<String> models) {}
