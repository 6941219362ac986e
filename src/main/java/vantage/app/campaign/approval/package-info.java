/** What is approved, overridden and forbidden for each object, and where scans meet that. */
@NullMarked
package vantage.app.campaign.approval;

import org.jspecify.annotations.NullMarked;
