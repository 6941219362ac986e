/** What a scan shows besides its object, and which way up the object stands. */
@NullMarked
package vantage.engine.scene;

import org.jspecify.annotations.NullMarked;
