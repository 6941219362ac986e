/** How values are spelt, and written as XML. */
@NullMarked
package vantage.ontology.text;

import org.jspecify.annotations.NullMarked;
