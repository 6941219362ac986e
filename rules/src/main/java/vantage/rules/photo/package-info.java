/** Judges what was measured on the way from photographs to a model. */
@NullMarked
package vantage.rules.photo;

import org.jspecify.annotations.NullMarked;
