/** The commands that make, compare and check models and their records. */
@NullMarked
package vantage.app.cli.model;

import org.jspecify.annotations.NullMarked;
