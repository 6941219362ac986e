/** What can be said of the differences between two digitisations. */
@NullMarked
package vantage.rules.change;

import org.jspecify.annotations.NullMarked;
