/** The logged erasure of uploads that were wrong or sensitive, with all that was made from them. */
@NullMarked
package vantage.app.erasure;

import org.jspecify.annotations.NullMarked;
