/** Tells which parts of a surface from elsewhere were really measured. */
@NullMarked
package vantage.engine.witness;

import org.jspecify.annotations.NullMarked;
