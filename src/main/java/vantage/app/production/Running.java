package vantage.app.production;

import vantage.ontology.account.Stage;

/**
 * The step that is being computed. It is not kept in H2, whose file grows with each write.
 *
 * @param share of the step that is done, from 0 to 1
 */
public record Running(String digitisationId, Stage stage, double share) {}
