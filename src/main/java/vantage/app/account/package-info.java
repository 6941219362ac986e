/** Who may sign in and as what, their tokens, and the trail of what they did. */
@NullMarked
package vantage.app.account;

import org.jspecify.annotations.NullMarked;
