package vantage.app.campaign.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.campaign.live.Outfitter;
import vantage.app.catalogue.Equipment;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/** The equipment, people, rates and weights that campaigns share. */
@RestController
@Allowed(Role.MANAGER)
@RequestMapping("/api/equipment")
@Tag(name = "Equipment", description = "Keys and values are those of an institution's file, and every value is a text.")
final class EquipmentApi {
    private final Outfitter outfitter;

    EquipmentApi(Outfitter outfitter) {
        this.outfitter = outfitter;
    }

    @GetMapping
    @Operation(summary = "Read the equipment, people, rates and weights")
    Outfitter.Outfit show() {
        return outfitter.current();
    }

    @PutMapping
    @Operation(summary = "Replace them. The version must be the one that was read")
    Outfitter.Outfit replaceEquipment(@RequestBody Outfitter.Outfit outfit, Caller caller) {
        outfitter.change(outfit.version(), before -> outfit.resources(), caller.name());
        return show();
    }

    @GetMapping("/catalogue")
    @Operation(summary = "List the devices that Vantage knows, priced in your currency")
    List<Equipment> catalogue() {
        return outfitter.current().resources().read().catalogue();
    }
}
