/** Paints a model from photographs, and corrects its colour from a colour card. */
@NullMarked
package vantage.engine.paint;

import org.jspecify.annotations.NullMarked;
