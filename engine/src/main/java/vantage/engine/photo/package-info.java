/** Photographs, and the cameras that took them. */
@NullMarked
package vantage.engine.photo;

import org.jspecify.annotations.NullMarked;
