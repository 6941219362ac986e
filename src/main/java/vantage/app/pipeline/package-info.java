/** Runs the seven steps that turn scans into a described model. Each has a package, and uses only those before it. */
@NullMarked
package vantage.app.pipeline;

import org.jspecify.annotations.NullMarked;
