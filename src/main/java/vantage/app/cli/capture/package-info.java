/** The commands that are used at a scanner or a camera. */
@NullMarked
package vantage.app.cli.capture;

import org.jspecify.annotations.NullMarked;
