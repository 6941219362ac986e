/** The entry point, and the commands about Vantage itself. The others are in a package for each job. */
@NullMarked
package vantage.app.cli;

import org.jspecify.annotations.NullMarked;
