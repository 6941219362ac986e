/** Focus stacks: one sharp picture, and depth from the slice in which each place is sharpest. */
@NullMarked
package vantage.engine.focus;

import org.jspecify.annotations.NullMarked;
