package vantage.app.campaign.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import vantage.app.BadInputException;
import vantage.app.campaign.live.Outfitter;
import vantage.app.catalogue.Resources;
import vantage.app.catalogue.Resources.Part;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.NotFoundException;
import vantage.app.web.Notices;
import vantage.app.web.Role;
import vantage.rules.delivery.Purpose;

/** The forms for the equipment, people, rates and weights that campaigns share. */
@Controller
@Allowed(Role.MANAGER)
@RequestMapping("/equipment")
final class EquipmentPages {
    /** Before the name of each field that is a key of the institution's file. */
    private static final String KEY = "key.";

    private final Outfitter outfitter;

    EquipmentPages(Outfitter outfitter) {
        this.outfitter = outfitter;
    }

    @GetMapping
    String show(Model model) {
        fill(model);
        return "equipment/overview";
    }

    @GetMapping("/catalogue")
    String catalogue(Model model) {
        fill(model);
        return "equipment/catalogue";
    }

    /** A new device is the one of the catalogue that {@code device} names or, if it has a name of its own, is like that. */
    @GetMapping("/entry")
    String entry(
            @RequestParam Part part,
            @RequestParam(required = false) @Nullable Integer place,
            @RequestParam(defaultValue = "") String device,
            @RequestParam(defaultValue = "") String name,
            Model model) {
        Resources resources = fill(model);
        Map<String, String> fresh =
                name.isBlank() ? Map.of("device", device) : Map.of("device", name.strip(), "like", device);
        model.addAttribute("part", part)
                .addAttribute("place", place)
                .addAttribute(
                        "entry", place == null ? fresh : resources.list(part).get(within(resources.list(part), place)));
        return part == Part.PEOPLE ? "equipment/person" : "equipment/device";
    }

    @PostMapping("/entry")
    String saveDeviceOrPerson(
            @RequestParam Part part,
            @RequestParam(required = false) @Nullable Integer place,
            @RequestParam long version,
            @RequestParam MultiValueMap<String, String> form,
            Caller caller,
            Notices notices) {
        Map<String, String> entry = texts(form, KEY);
        return change(version, caller, notices, edit(part, list -> {
            if (place == null) {
                list.add(entry);
            } else {
                list.set(within(list, place), entry);
            }
        }));
    }

    @PostMapping("/owned")
    String addOwnedDevices(
            @RequestParam(defaultValue = "") List<String> device,
            @RequestParam long version,
            Caller caller,
            Notices notices) {
        if (device.isEmpty()) {
            throw new BadInputException("No device is ticked. Tick those that you own first.");
        }
        return change(
                version,
                caller,
                notices,
                edit(Part.OWNS, list -> device.forEach(id -> list.add(Map.of("device", id)))));
    }

    @PostMapping("/removal")
    String removeDeviceOrPerson(
            @RequestParam Part part,
            @RequestParam int place,
            @RequestParam long version,
            Caller caller,
            Notices notices) {
        return change(version, caller, notices, edit(part, list -> list.remove(within(list, place))));
    }

    @PostMapping("/rates")
    String saveRates(
            @RequestParam long version,
            @RequestParam MultiValueMap<String, String> form,
            Caller caller,
            Notices notices) {
        return change(
                version,
                caller,
                notices,
                was -> new Resources(
                        texts(form, KEY),
                        texts(form, "rate."),
                        was.owns(),
                        was.couldRent(),
                        was.people(),
                        was.weights()));
    }

    @PostMapping("/weights")
    String saveWeights(
            @RequestParam long version,
            @RequestParam MultiValueMap<String, String> form,
            Caller caller,
            Notices notices) {
        Map<String, Map<String, String>> weights = new TreeMap<>();
        for (Purpose purpose : Purpose.values()) {
            weights.put(purpose.name().toLowerCase(Locale.ROOT), texts(form, purpose + "."));
        }
        return change(
                version,
                caller,
                notices,
                was -> new Resources(was.general(), was.rates(), was.owns(), was.couldRent(), was.people(), weights));
    }

    private Resources fill(Model model) {
        Outfitter.Outfit outfit = outfitter.current();
        model.addAttribute("outfit", outfit)
                .addAttribute("institution", outfit.resources().read());
        return outfit.resources();
    }

    private String change(long version, Caller caller, Notices notices, UnaryOperator<Resources> change) {
        outfitter.change(version, change, caller.name());
        notices.done("equipment.saved");
        return "redirect:/equipment";
    }

    private static UnaryOperator<Resources> edit(Part part, Consumer<List<Map<String, String>>> edit) {
        return was -> {
            List<Map<String, String>> list = new ArrayList<>(was.list(part));
            edit.accept(list);
            return was.with(part, list);
        };
    }

    private static int within(List<?> list, int place) {
        if (place < 0 || place >= list.size()) {
            throw new NotFoundException("This entry is no longer there.");
        }
        return place;
    }

    /** The fields whose names begin so. Ticked boxes of one name become a list. */
    private static Map<String, String> texts(MultiValueMap<String, String> form, String prefix) {
        Map<String, String> texts = new TreeMap<>();
        form.forEach((name, values) -> {
            if (name.startsWith(prefix)) {
                texts.put(name.substring(prefix.length()), String.join(", ", values));
            }
        });
        return texts;
    }
}
