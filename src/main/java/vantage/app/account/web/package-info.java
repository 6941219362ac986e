/** Signing in, and the pages and routes for accounts. */
@NullMarked
package vantage.app.account.web;

import org.jspecify.annotations.NullMarked;
