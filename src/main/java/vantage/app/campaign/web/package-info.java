/** The manager's pages and their REST twins: spreadsheets, plans, approval and equipment. */
@NullMarked
package vantage.app.campaign.web;

import org.jspecify.annotations.NullMarked;
