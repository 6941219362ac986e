/** The page and the REST routes for photographing an object. */
@NullMarked
package vantage.app.shoot.web;

import org.jspecify.annotations.NullMarked;
