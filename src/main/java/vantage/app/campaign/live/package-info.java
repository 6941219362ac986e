/** Campaigns in the service: planning in the background, and the kept plans that pages read. */
@NullMarked
package vantage.app.campaign.live;

import org.jspecify.annotations.NullMarked;
