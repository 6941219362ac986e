/** Objects on their way through the service: where each stands, the work in the background, and what people do to it. */
@NullMarked
package vantage.app.production;

import org.jspecify.annotations.NullMarked;
