package vantage.engine.retrieve;

import java.util.List;
import vantage.engine.math.Vec3;

/** Curves in space, each as its corners in order. A closed one ends where it began. */
public record Wireframe(List<List<Vec3>> curves) {}
