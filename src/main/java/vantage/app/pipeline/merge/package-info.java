/** Step 4: those points become the master. */
@NullMarked
package vantage.app.pipeline.merge;

import org.jspecify.annotations.NullMarked;
