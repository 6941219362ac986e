/** Decides whether a model's size contradicts the catalogue's. */
@NullMarked
package vantage.rules.size;

import org.jspecify.annotations.NullMarked;
