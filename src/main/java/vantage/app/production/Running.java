package vantage.app.production;

import vantage.ontology.account.Stage;

/**
 * The step that is being computed. It is kept in memory only, since each write makes the database's file grow.
 *
 * @param share of the step that is done, from 0 to 1
 */
public record Running(String digitisationId, Stage stage, double share) {}
