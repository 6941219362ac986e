/** Checks files, folders and ZIPs of EDM records before they are sent, and writes mended copies. */
@NullMarked
package vantage.app.validation;

import org.jspecify.annotations.NullMarked;
