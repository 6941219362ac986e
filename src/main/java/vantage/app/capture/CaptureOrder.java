package vantage.app.capture;

import java.util.List;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.Software;
import vantage.app.files.Sha256;
import vantage.app.intake.Description;
import vantage.rules.capture.Limits;
import vantage.sensor.rig.RigDriver;

/**
 * What a capture is asked to do.
 *
 * @param afresh whether to set aside an unfinished capture of the same order, instead of going on with it
 */
public record CaptureOrder(Description description, Limits limits, boolean afresh) {
    String fingerprint(RigDriver rig) {
        return Sha256.of(JsonMapper.shared()
                .writeValueAsString(List.of(Software.edition(), rig.name(), rig.greeting(), limits, description)));
    }
}
