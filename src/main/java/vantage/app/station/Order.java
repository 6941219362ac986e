package vantage.app.station;

/**
 * A view that the service asks a station for.
 *
 * @param turn with the capture's id, this tells one order from every other
 * @param stop the view's number among the rig's stops
 * @param object its accession number
 */
public record Order(String capture, int turn, int stop, String object, String label) {}
