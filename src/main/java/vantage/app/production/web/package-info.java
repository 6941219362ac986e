/** The pages and the REST interface of objects, their scans, their alignment and their steps. */
@NullMarked
package vantage.app.production.web;

import org.jspecify.annotations.NullMarked;
