/** The page and REST routes of the task list. */
@NullMarked
package vantage.app.task.web;

import org.jspecify.annotations.NullMarked;
