package vantage.app.keeping;

import java.util.List;

/**
 * How a backup, a restore or a check went.
 *
 * @param summary a sentence or two
 * @param faults a sentence for each file that is damaged or missing
 */
public record Report(String summary, long files, List<String> faults) {}
