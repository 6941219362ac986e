/** Europeana's record format: writing it, checking it, mending it and predicting its tiers. */
@NullMarked
package vantage.ontology.edm;

import org.jspecify.annotations.NullMarked;
