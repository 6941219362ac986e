/** Which frames of a depth camera are surely placed, and which are worth processing. */
@NullMarked
package vantage.rules.frames;

import org.jspecify.annotations.NullMarked;
