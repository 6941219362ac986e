/** Step 2: the originals are stored, with what is known of where each was taken from. */
@NullMarked
package vantage.app.pipeline.acquire;

import org.jspecify.annotations.NullMarked;
