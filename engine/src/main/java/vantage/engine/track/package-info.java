/** Finds an object in the frames of a depth camera, follows it from one to the next, and rates the views. */
@NullMarked
package vantage.engine.track;

import org.jspecify.annotations.NullMarked;
