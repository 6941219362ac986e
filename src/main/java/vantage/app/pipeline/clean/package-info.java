/** Step 3: each scan or photograph gives the points that it measured. */
@NullMarked
package vantage.app.pipeline.clean;

import org.jspecify.annotations.NullMarked;
