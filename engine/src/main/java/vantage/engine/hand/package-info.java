/** Where a scanner really was, when a person was asked to hold it at a stop and aim it by eye. */
@NullMarked
package vantage.engine.hand;

import org.jspecify.annotations.NullMarked;
