/** The pages and REST routes for look-up, labels, custody, restrictions and time. */
@NullMarked
package vantage.app.custody.web;

import org.jspecify.annotations.NullMarked;
