package vantage.app.geometry;

import vantage.engine.math.Pose;
import vantage.ontology.account.Decision;

/**
 * Which way up a model stands, and why.
 *
 * @param uprightFromModel a rotation after which y is up, and the first view is from the side of z
 */
public record Stance(Pose uprightFromModel, Decision decision) {}
