/** The commands that run the service and its workers. */
@NullMarked
package vantage.app.cli.service;

import org.jspecify.annotations.NullMarked;
