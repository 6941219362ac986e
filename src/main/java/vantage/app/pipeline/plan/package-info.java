/** Step 1: what is to be delivered. */
@NullMarked
package vantage.app.pipeline.plan;

import org.jspecify.annotations.NullMarked;
