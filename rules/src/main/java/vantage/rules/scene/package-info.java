/** What in a scan is not the object, and which way up the object stands. */
@NullMarked
package vantage.rules.scene;

import org.jspecify.annotations.NullMarked;
