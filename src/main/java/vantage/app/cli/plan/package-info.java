/** The manager's commands: plan, campaign and catalogue. */
@NullMarked
package vantage.app.cli.plan;

import org.jspecify.annotations.NullMarked;
