package vantage.app.dome;

import vantage.app.files.Content;
import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.relief.Framing;

/**
 * What a focus stack gave.
 *
 * @param mesh open, with x right, y up and z towards the camera
 * @param framing how the sharp picture shows the mesh
 * @param depthPng sixteen bits of grey, from 1 in the furthest slice to 65,535 in the nearest; 0 where not measured
 */
public record Stack(Mesh mesh, Framing framing, RgbImage sharp, Content depthPng, StackEvidence evidence) {}
