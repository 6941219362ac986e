/** Measures what differs between two digitisations of one object. */
@NullMarked
package vantage.engine.change;

import org.jspecify.annotations.NullMarked;
