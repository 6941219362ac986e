/** Benchmarks of the geometry's building blocks, and of how its cost grows. */
@NullMarked
package vantage.app.speed;

import org.jspecify.annotations.NullMarked;
