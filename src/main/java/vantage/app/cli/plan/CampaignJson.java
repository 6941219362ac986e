package vantage.app.cli.plan;

import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import tools.jackson.core.JsonGenerator;
import vantage.app.campaign.approval.Made;
import vantage.app.campaign.approval.Overview;
import vantage.app.files.Json;

/** Tells a script where campaigns stand, and what they have made. */
final class CampaignJson {
    private CampaignJson() {}

    static void write(List<Overview> campaigns, OutputStream out) {
        Json.writeObject(out, json -> {
            json.writeArrayPropertyStart("campaigns");
            campaigns.forEach(campaign -> write(campaign, json));
            json.writeEndArray();
        });
    }

    private static void write(Overview campaign, JsonGenerator json) {
        json.writeStartObject()
                .writeStringProperty("name", campaign.name())
                .writeStringProperty(
                        "phase",
                        campaign.phase().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .writeNumberProperty("approved", campaign.approved())
                .writeNumberProperty("held", campaign.held())
                .writeStringProperty("deliveredAt", Objects.toString(campaign.deliveredAt(), null))
                .writeArrayPropertyStart("made");
        for (Made made : campaign.made()) {
            json.writeStartObject()
                    .writeStringProperty("id", made.objectId())
                    .writeStringProperty("device", made.setUpId())
                    .writeStringProperty("digitisation", made.digitisationId())
                    .writeStringProperty("finishedAt", made.finishedAt().toString());
            if (made.hours() != null) {
                json.writeNumberProperty("loggedHours", made.hours());
            }
            json.writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }
}
