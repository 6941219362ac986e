/** Measures photographs while they are being taken: their blur, their exposure, their overlap and where they stand. */
@NullMarked
package vantage.engine.survey;

import org.jspecify.annotations.NullMarked;
