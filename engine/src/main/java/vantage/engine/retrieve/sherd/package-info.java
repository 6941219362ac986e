/** Finds the vessels that a sherd could be a piece of, and where on them it lies. */
@NullMarked
package vantage.engine.retrieve.sherd;

import org.jspecify.annotations.NullMarked;
