package vantage.app.dome;

import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.relief.Framing;

/**
 * What the pictures of a light dome gave.
 *
 * @param mesh open, with x right, y up and z towards the camera; in pixels of the full pictures when unscaled
 * @param framing how the albedo and the normal map show the mesh
 */
public record Relief(Mesh mesh, Framing framing, RgbImage albedo, RgbImage normalMap, ReliefEvidence evidence) {}
