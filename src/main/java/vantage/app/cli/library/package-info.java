/** The commands that fill, search and evaluate the library. */
@NullMarked
package vantage.app.cli.library;

import org.jspecify.annotations.NullMarked;
