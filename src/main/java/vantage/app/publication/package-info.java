/** What the public may see of each approved object, and the one gate through which they see it. */
@NullMarked
package vantage.app.publication;

import org.jspecify.annotations.NullMarked;
