/** What a conservator's restrictions forbid the people who fetch, scan and photograph an object. */
@NullMarked
package vantage.rules.handling;

import org.jspecify.annotations.NullMarked;
