/** What all commands share: their common options, and how they speak to a person or a script. */
@NullMarked
package vantage.app.cli.frame;

import org.jspecify.annotations.NullMarked;
