/** The routes that anyone may call. They learn of objects only from {@code Publications}. */
@NullMarked
package vantage.app.publication.web;

import org.jspecify.annotations.NullMarked;
