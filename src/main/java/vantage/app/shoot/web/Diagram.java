package vantage.app.shoot.web;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import vantage.app.shoot.Findings;
import vantage.engine.survey.Bearing;
import vantage.rules.Ruling;
import vantage.rules.camera.Plan;
import vantage.rules.camera.Ring;

/** A plan as seen from above, with the object at (0, 0) and its front at the bottom. Higher rings lie further in. */
public record Diagram(List<Circle> rings, List<Dot> stops, List<Dot> photographs) {
    private static final int MARGIN = 14;

    public record Circle(long radius, long elevation) {}

    /** {@code name} is empty for a planned stop. */
    public record Dot(long x, long y, String name, boolean sound) {}

    static Diagram of(Plan plan, Findings findings) {
        List<Ring> rings = plan.rings().stream().map(Ruling::value).toList();
        double turn = rings.stream().allMatch(Ring::closed) ? 0 : -meanAzimuth(findings);
        double lowest = rings.stream().mapToDouble(Ring::elevation).min().orElse(0) - MARGIN;
        return new Diagram(
                rings.stream()
                        .map(ring ->
                                new Circle(Math.round(radius(ring.elevation(), lowest)), Math.round(ring.elevation())))
                        .toList(),
                rings.stream()
                        .flatMap(ring -> IntStream.range(0, ring.stops())
                                .mapToDouble(stop -> stop * ring.step() - (ring.closed() ? 0 : ring.span() / 2))
                                .mapToObj(azimuth -> dot(azimuth, radius(ring.elevation(), lowest), "", true)))
                        .toList(),
                findings.photographs().stream()
                        .filter(each -> each.bearing() != null)
                        .map(each -> {
                            Bearing bearing = Objects.requireNonNull(each.bearing());
                            double radius = radius(bearing.elevation(), lowest);
                            return dot(bearing.azimuth() + turn, radius, each.name(), each.sound());
                        })
                        .toList());
    }

    /** From 0 straight above the object to 200 at the edge of the diagram. */
    private static double radius(double elevation, double lowest) {
        return 200 * (90 - Math.max(lowest, elevation)) / (90 - lowest);
    }

    private static Dot dot(double azimuth, double radius, String name, boolean sound) {
        double angle = Math.toRadians(azimuth);
        return new Dot(Math.round(radius * Math.sin(angle)), Math.round(radius * Math.cos(angle)), name, sound);
    }

    private static double meanAzimuth(Findings findings) {
        double[] angles = findings.photographs().stream()
                .map(Findings.Verdict::bearing)
                .filter(Objects::nonNull)
                .mapToDouble(bearing -> Math.toRadians(bearing.azimuth()))
                .toArray();
        return Math.toDegrees(Math.atan2(
                Arrays.stream(angles).map(Math::sin).sum(),
                Arrays.stream(angles).map(Math::cos).sum()));
    }
}
