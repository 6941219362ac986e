/** The pages and the REST interface of erasures, for administrators alone. */
@NullMarked
package vantage.app.erasure.web;

import org.jspecify.annotations.NullMarked;
