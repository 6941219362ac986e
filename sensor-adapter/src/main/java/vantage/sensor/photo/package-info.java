/** Reads photographs, and the files in which other programs keep their cameras. */
@NullMarked
package vantage.sensor.photo;

import org.jspecify.annotations.NullMarked;
