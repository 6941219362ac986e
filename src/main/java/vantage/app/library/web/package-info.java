/** The pages and REST routes of the gallery and of searches by shape. */
@NullMarked
package vantage.app.library.web;

import org.jspecify.annotations.NullMarked;
