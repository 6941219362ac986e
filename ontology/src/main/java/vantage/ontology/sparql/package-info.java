/** An index of the published graphs, and safe queries of it for anyone. */
@NullMarked
package vantage.ontology.sparql;

import org.jspecify.annotations.NullMarked;
