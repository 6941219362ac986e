/** Searches with a wireframe, by matching curves in space. */
@NullMarked
package vantage.engine.retrieve.curves;

import org.jspecify.annotations.NullMarked;
