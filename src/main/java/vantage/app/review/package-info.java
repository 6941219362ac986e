/** A registrar's work: looking at a model, putting its record right, and approving it or sending it back. */
@NullMarked
package vantage.app.review;

import org.jspecify.annotations.NullMarked;
