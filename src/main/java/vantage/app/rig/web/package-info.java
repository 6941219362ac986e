/** The pages and REST routes of rigs. */
@NullMarked
package vantage.app.rig.web;

import org.jspecify.annotations.NullMarked;
