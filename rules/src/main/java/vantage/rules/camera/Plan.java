package vantage.rules.camera;

import java.util.List;
import java.util.stream.Stream;
import vantage.rules.Ruling;

/** How to photograph an object, each part with its reason. The rings are in the order in which to take them. */
public record Plan(Way way, Ruling<Frame> frame, List<Ruling<Ring>> rings, List<Ruling<Advice>> advice) {
    public int count() {
        return rings.isEmpty()
                ? frame.value().pictures()
                : rings.stream().mapToInt(ring -> ring.value().count()).sum();
    }

    public List<Ruling<?>> parts() {
        return Stream.<Ruling<?>>concat(Stream.of(frame), Stream.concat(rings.stream(), advice.stream()))
                .toList();
    }
}
