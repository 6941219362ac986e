/** Scores search methods on a labelled collection. */
@NullMarked
package vantage.app.evaluate;

import org.jspecify.annotations.NullMarked;
