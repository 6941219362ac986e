/** Search methods that compare pictures of shapes. */
@NullMarked
package vantage.engine.retrieve.views;

import org.jspecify.annotations.NullMarked;
