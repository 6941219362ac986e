/** The commands that copy a data folder out, check it and bring it back. */
@NullMarked
package vantage.app.cli.keeping;

import org.jspecify.annotations.NullMarked;
