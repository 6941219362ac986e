/** The object itself: what may be done to it, who has it, what state it is in, and the time spent on it. */
@NullMarked
package vantage.app.custody;

import org.jspecify.annotations.NullMarked;
