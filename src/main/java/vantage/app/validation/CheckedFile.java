package vantage.app.validation;

import java.util.List;
import vantage.ontology.edm.Verdict;

/**
 * One file that was looked at.
 *
 * @param name as the user would find it; within a ZIP, the ZIP's name and then its own
 * @param changes what was mended, in which case the verdict is on the mended copy
 */
public record CheckedFile(String name, Verdict verdict, List<String> changes) {}
