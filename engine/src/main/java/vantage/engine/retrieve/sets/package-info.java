/** Ways to compare two sets of local descriptors, whatever the descriptors are. */
@NullMarked
package vantage.engine.retrieve.sets;

import org.jspecify.annotations.NullMarked;
