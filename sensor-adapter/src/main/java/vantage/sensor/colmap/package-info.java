/** Solves the cameras of photographs by running COLMAP, an optional program. */
@NullMarked
package vantage.sensor.colmap;

import org.jspecify.annotations.NullMarked;
