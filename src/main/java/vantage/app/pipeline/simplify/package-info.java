/** Step 5: a lighter copy of the master. */
@NullMarked
package vantage.app.pipeline.simplify;

import org.jspecify.annotations.NullMarked;
