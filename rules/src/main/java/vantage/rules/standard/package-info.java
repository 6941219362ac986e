/** The numbers of all decisions together. */
@NullMarked
package vantage.rules.standard;

import org.jspecify.annotations.NullMarked;
