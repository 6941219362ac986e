/** From photographs alone to their cameras and their scale, in plain classes that a step or a command can call. */
@NullMarked
package vantage.app.photogrammetry;

import org.jspecify.annotations.NullMarked;
