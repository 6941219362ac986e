/** Search methods that divide a shape into parts, and match those. */
@NullMarked
package vantage.engine.retrieve.parts;

import org.jspecify.annotations.NullMarked;
