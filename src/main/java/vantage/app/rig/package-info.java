/** The institution's rigs: how each is laid out, its calibrations, and the station that stands beside it. */
@NullMarked
package vantage.app.rig;

import org.jspecify.annotations.NullMarked;
