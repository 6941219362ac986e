/** What waits for whom, and who has taken it. */
@NullMarked
package vantage.app.task;

import org.jspecify.annotations.NullMarked;
