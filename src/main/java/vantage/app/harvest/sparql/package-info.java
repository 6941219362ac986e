/** The SPARQL endpoint, and the index of published records behind it. */
@NullMarked
package vantage.app.harvest.sparql;

import org.jspecify.annotations.NullMarked;
