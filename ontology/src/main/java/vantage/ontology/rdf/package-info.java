/** Building, checking and writing graphs. */
@NullMarked
package vantage.ontology.rdf;

import org.jspecify.annotations.NullMarked;
