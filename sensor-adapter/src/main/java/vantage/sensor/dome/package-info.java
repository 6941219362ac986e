/** The files of light domes and focus stacks: light positions in, and lossless pictures out. */
@NullMarked
package vantage.sensor.dome;

import org.jspecify.annotations.NullMarked;
