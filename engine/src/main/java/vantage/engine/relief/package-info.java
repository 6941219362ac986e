/** Surfaces seen from one side, as a height at each pixel, and photometric stereo, which finds them from shading. */
@NullMarked
package vantage.engine.relief;

import org.jspecify.annotations.NullMarked;
