/** How to photograph an object, and what is still missing from the photographs that were taken. */
@NullMarked
package vantage.rules.camera;

import org.jspecify.annotations.NullMarked;
