/** The program that runs beside a scanner, and answers the service's requests for views. */
@NullMarked
package vantage.app.station;

import org.jspecify.annotations.NullMarked;
