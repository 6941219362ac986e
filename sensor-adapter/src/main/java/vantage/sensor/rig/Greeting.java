package vantage.sensor.rig;

import java.util.List;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import vantage.engine.math.Vec3;
import vantage.engine.view.Rig;
import vantage.engine.view.Sensor;
import vantage.engine.view.Stop;
import vantage.engine.view.Turntable;

/**
 * What a rig says of itself.
 *
 * @param units of its lengths and its scans: {@code mm}, {@code cm}, {@code m} or {@code in}
 */
public record Greeting(String units, Rig rig) {
    /** In the words of the rig protocol, which {@link Protocol#greeting} reads. */
    public byte[] spoken() {
        ObjectNode said =
                JsonMapper.shared().createObjectNode().put("protocol", 1).put("units", units);
        Sensor sensor = rig.sensor();
        said.putObject("camera")
                .put("width", sensor.width())
                .put("height", sensor.height())
                .put("focalPixels", sensor.focalPixels())
                .put("maxIncidenceDegrees", sensor.maxIncidenceDegrees())
                .put("noise", sensor.noise())
                .putPOJO("projectorOffset", listed(sensor.projectorOffset()));
        said.putObject("volume")
                .put("radius", rig.volume().radius())
                .putPOJO("centre", listed(rig.volume().centre()));
        Turntable table = rig.turntable();
        if (table != null) {
            said.putObject("turntable")
                    .put("radius", table.radius())
                    .putPOJO("centre", listed(table.centre()))
                    .putPOJO("up", listed(table.up()));
        }
        ArrayNode views = said.putArray("views");
        for (Stop stop : rig.stops()) {
            views.addObject()
                    .put("label", stop.label())
                    .put("mount", stop.mount())
                    .putPOJO("pose", stop.rigFromCamera().rows());
        }
        return JsonMapper.shared().writeValueAsBytes(said);
    }

    private static List<Double> listed(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }
}
