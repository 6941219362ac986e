/** Detectors, which choose the few points of a surface that are worth describing. */
@NullMarked
package vantage.engine.retrieve.keypoint;

import org.jspecify.annotations.NullMarked;
