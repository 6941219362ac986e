/** Whether the points that a person picked on a scan and on the model can give a pose. */
@NullMarked
package vantage.rules.picks;

import org.jspecify.annotations.NullMarked;
