/** The list of search methods. */
@NullMarked
package vantage.engine.retrieve.registry;

import org.jspecify.annotations.NullMarked;
