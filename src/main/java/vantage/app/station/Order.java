package vantage.app.station;

import java.time.Instant;

/**
 * A view that the service asks a station for.
 *
 * @param turn with the capture's id, this tells one order from every other
 * @param stop the view's number among the rig's stops
 * @param object its accession number
 * @param since when the capture came to this view, by the service's clock
 */
public record Order(String capture, int turn, int stop, String object, String label, Instant since) {}
