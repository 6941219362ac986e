/** Backs up a data folder with its database and files, restores it anywhere, and checks that nothing has decayed. */
@NullMarked
package vantage.app.keeping;

import org.jspecify.annotations.NullMarked;
