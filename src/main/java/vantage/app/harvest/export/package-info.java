/** The packages that an institution takes away: for Europeana, for an archive, and for its collection system. */
@NullMarked
package vantage.app.harvest.export;

import org.jspecify.annotations.NullMarked;
