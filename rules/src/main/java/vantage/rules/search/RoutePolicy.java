package vantage.rules.search;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import vantage.rules.Share;

/**
 * How a sherd is told, and which method answers each kind of query.
 *
 * @param sherds any one of which is enough: the plainer its looks, the better a whole object must fit to outweigh them
 * @param closeFit any other surface that no whole object fits as well as this may still be a sherd
 */
public record RoutePolicy(
        Map<QueryKind, String> methods,
        List<SherdLimits> sherds,
        @Share double closeFit) {
    public static final RoutePolicy STANDARD = new RoutePolicy(
            Map.of(
                    QueryKind.SCAN, "form-and-views",
                    QueryKind.COLOURED_SCAN, "form-and-views",
                    QueryKind.MODEL, "form-and-views",
                    QueryKind.SHERD, "sherd-signatures",
                    QueryKind.DRAWING, "outlines",
                    QueryKind.WIREFRAME, "curves"),
            List.of(new SherdLimits(0.74, 0.025, 5, 0.7), new SherdLimits(0.62, 0.045, 7, 0.56)),
            0.8);

    public Route routeOf(QueryKind kind) {
        return new Route(kind, Objects.requireNonNull(methods.get(kind)));
    }
}
