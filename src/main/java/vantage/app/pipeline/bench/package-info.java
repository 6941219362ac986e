/** What every step works with: the stored files, a notebook for its receipt, and what came before. */
@NullMarked
package vantage.app.pipeline.bench;

import org.jspecify.annotations.NullMarked;
