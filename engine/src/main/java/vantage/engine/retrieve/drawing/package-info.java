/** Finds the silhouette of an object in a drawing, or in a photograph on a plain ground. */
@NullMarked
package vantage.engine.retrieve.drawing;

import org.jspecify.annotations.NullMarked;
