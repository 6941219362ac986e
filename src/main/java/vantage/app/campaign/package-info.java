/** A campaign and its terms. The packages below build on it in this order: objects, approval, rounds, live, web. */
@NullMarked
package vantage.app.campaign;

import org.jspecify.annotations.NullMarked;
