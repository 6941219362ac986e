/** Puts every feature together as the web service. */
@NullMarked
package vantage.app.service;

import org.jspecify.annotations.NullMarked;
