/** The pages and the REST API of reviews and of the publishing desk. */
@NullMarked
package vantage.app.review.web;

import org.jspecify.annotations.NullMarked;
