/** Rights statements, Getty's concepts and dates, recognised in what a cataloguer typed. */
@NullMarked
package vantage.ontology.terms;

import org.jspecify.annotations.NullMarked;
