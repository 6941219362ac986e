/** Step 7: the records, the paradata and the report. */
@NullMarked
package vantage.app.pipeline.conform;

import org.jspecify.annotations.NullMarked;
