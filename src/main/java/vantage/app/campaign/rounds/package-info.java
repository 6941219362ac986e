/** Takes a campaign through its process, from an import to a plan and its approval, while the caller waits. */
@NullMarked
package vantage.app.campaign.rounds;

import org.jspecify.annotations.NullMarked;
