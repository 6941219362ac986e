/** How a campaign is going against its plan. */
@NullMarked
package vantage.app.dashboard;

import org.jspecify.annotations.NullMarked;
