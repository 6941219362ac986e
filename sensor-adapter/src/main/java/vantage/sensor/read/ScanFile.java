package vantage.sensor.read;

import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.Appearance;

/**
 * A scan or a model that a file holds.
 *
 * @param name the file's or, where that holds several scans, such as {@code site.e57#2}
 * @param format its usual name, such as {@code PLY}
 * @param mesh at least one point, with the file's triangles, of which there may be none, and its filled marks
 * @param units {@code mm}, {@code cm}, {@code m}, {@code in} or {@code ft}, or {@link #UNSCALED}; null unless the file says
 * @param droppedPoints how many points were left out, with their triangles, for want of a finite position
 * @param fileFromScanner the pose that the file stores for the scan, which has been applied to the mesh
 */
public record ScanFile(
        String name,
        String format,
        Mesh mesh,
        @Nullable String units,
        int droppedPoints,
        @Nullable Pose fileFromScanner,
        @Nullable Materials materials) {
    /** The units of a model that is known to have no scale. */
    public static final String UNSCALED = "unscaled";

    /** Enough of a texture to colour vertices from. */
    private static final long PIXELS_FOR_POINTS = 4096 * 4096;

    public PointCloud points() {
        return mesh.vertices();
    }

    public int triangleCount() {
        return mesh.triangleCount();
    }

    public boolean isUnscaled() {
        return UNSCALED.equals(units);
    }

    public boolean hasTexture() {
        return materials != null && materials.hasImages();
    }

    /** The points, coloured from the texture if there is one. */
    public PointCloud colouredPoints() {
        return hasTexture() ? appearance(PIXELS_FOR_POINTS).colouredVertices() : points();
    }

    /** The same scan, which no longer needs its images. */
    ScanFile withTextureOnPoints() {
        return new ScanFile(
                name, format, mesh.withVertices(colouredPoints()), units, droppedPoints, fileFromScanner, null);
    }

    /**
     * Decodes the images, all reduced alike until they have no more than so many pixels together.
     *
     * @throws BadScanException if one is damaged
     */
    public Appearance appearance(long mostPixels) {
        return materials == null ? Appearance.ofVertices(mesh) : materials.on(mesh, mostPixels);
    }
}
