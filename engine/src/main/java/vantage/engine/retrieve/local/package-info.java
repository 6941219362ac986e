/** Descriptors of the surface about a keypoint, which no turn, shift or change of scale alters. */
@NullMarked
package vantage.engine.retrieve.local;

import org.jspecify.annotations.NullMarked;
