/** Takes in the result of a step that was done in other software. */
@NullMarked
package vantage.app.pipeline.elsewhere;

import org.jspecify.annotations.NullMarked;
