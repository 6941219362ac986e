/** Search methods that are put together from a detector, a local descriptor and a way to match descriptors. */
@NullMarked
package vantage.engine.retrieve.recognise;

import org.jspecify.annotations.NullMarked;
