/** The form of a whole vessel, as a typology would describe it, and how forms group in a collection. */
@NullMarked
package vantage.engine.retrieve.form;

import org.jspecify.annotations.NullMarked;
