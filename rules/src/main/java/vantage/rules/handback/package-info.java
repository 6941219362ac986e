/** Whether a result from other software is of these scans, in their frame and at their scale. */
@NullMarked
package vantage.rules.handback;

import org.jspecify.annotations.NullMarked;
