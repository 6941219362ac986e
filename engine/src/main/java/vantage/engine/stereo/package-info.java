/** Multi-view stereo: from photographs with known cameras to scans of what they show. */
@NullMarked
package vantage.engine.stereo;

import org.jspecify.annotations.NullMarked;
