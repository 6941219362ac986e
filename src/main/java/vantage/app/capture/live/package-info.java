/** Guided captures that the service holds open while people and stations answer them, a view at a time. */
@NullMarked
package vantage.app.capture.live;

import org.jspecify.annotations.NullMarked;
