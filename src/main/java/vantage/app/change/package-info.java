/** Compares two digitisations of one object, and shows a conservator what has changed. */
@NullMarked
package vantage.app.change;

import org.jspecify.annotations.NullMarked;
