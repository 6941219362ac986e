/** The capture page, and the REST routes of technicians and stations. */
@NullMarked
package vantage.app.capture.web;

import org.jspecify.annotations.NullMarked;
