/** Evenly sampled surface with a size of its own, and the measures that detectors and descriptors take about its points. */
@NullMarked
package vantage.engine.retrieve.piece;

import org.jspecify.annotations.NullMarked;
