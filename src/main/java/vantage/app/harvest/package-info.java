/** Hands published records on: over OAI-PMH, to SPARQL queries, and as packages. */
@NullMarked
package vantage.app.harvest;

import org.jspecify.annotations.NullMarked;
