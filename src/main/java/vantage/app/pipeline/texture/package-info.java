/** Step 6: the web model and its picture. */
@NullMarked
package vantage.app.pipeline.texture;

import org.jspecify.annotations.NullMarked;
