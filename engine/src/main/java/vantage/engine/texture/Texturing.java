package vantage.engine.texture;

/**
 * A textured model, with the figures of its making.
 *
 * @param charts how many pieces the surface was cut into
 * @param usedShare the share of the texture that lies on the object, gutters not counted
 * @param texelSize the length that a texel of the normal map covers, in the mesh's units
 * @param colouredShare the share of the surface whose colour a scan measured
 */
public record Texturing(TexturedMesh model, int charts, double usedShare, double texelSize, double colouredShare) {}
