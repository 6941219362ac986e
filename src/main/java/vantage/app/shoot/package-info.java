/** Tells a technician how to photograph an object, checks each photograph, and says what is missing. */
@NullMarked
package vantage.app.shoot;

import org.jspecify.annotations.NullMarked;
