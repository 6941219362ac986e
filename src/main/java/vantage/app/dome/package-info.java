/** Makes a relief from the photographs of a light dome or a focus stack, with its evidence. */
@NullMarked
package vantage.app.dome;

import org.jspecify.annotations.NullMarked;
