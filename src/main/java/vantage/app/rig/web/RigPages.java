package vantage.app.rig.web;

import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import vantage.app.rig.Calibrations;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.RigSheet;
import vantage.app.rig.Rigs;
import vantage.app.rig.Stations;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.Notices;
import vantage.app.web.Role;

@Controller
@Allowed({Role.TECHNICIAN, Role.MANAGER})
@RequestMapping("/rigs")
final class RigPages {
    private final Rigs rigs;
    private final RigStates states;
    private final Stations stations;
    private final Calibrations calibrations;

    RigPages(Rigs rigs, RigStates states, Stations stations, Calibrations calibrations) {
        this.rigs = rigs;
        this.states = states;
        this.stations = stations;
        this.calibrations = calibrations;
    }

    @GetMapping
    ModelAndView rigs() {
        return new ModelAndView(
                "rig/list", Map.of("rigs", rigs.inUse().stream().map(states::of).toList()));
    }

    @GetMapping("/new")
    ModelAndView newRig() {
        return new ModelAndView("rig/fresh", Map.of("sheet", RigSheet.usual("")));
    }

    @PostMapping
    String addRig(RigSheet sheet, Notices notices) {
        RecordedRig rig = rigs.add(sheet);
        notices.done("rig.added", rig.name());
        return pageOf(rig.id());
    }

    @PostMapping("/practice")
    String addPracticeRig(@RequestParam String name, Notices notices) {
        notices.done("rig.added", rigs.practice(name).name());
        return "redirect:/rigs";
    }

    @GetMapping("/{id}")
    ModelAndView rig(@PathVariable String id) {
        RecordedRig rig = rigs.get(id);
        return new ModelAndView("rig/one", Map.of("rig", states.of(rig), "calibrations", calibrations.of(rig)))
                .addObject(
                        "service",
                        ServletUriComponentsBuilder.fromCurrentContextPath().toUriString());
    }

    @PostMapping("/{id}")
    String describeRig(@PathVariable String id, RigSheet sheet, @RequestParam String seen, Notices notices) {
        rigs.describe(id, sheet, seen);
        notices.done("rig.saved");
        return pageOf(id);
    }

    @PostMapping("/{id}/retire")
    String retireRig(@PathVariable String id) {
        states.retire(id);
        return "redirect:/rigs";
    }

    @PostMapping("/{id}/dismiss-station")
    String dismissStation(@PathVariable String id) {
        stations.dismiss(id);
        return pageOf(id);
    }

    @PostMapping("/{id}/calibrations")
    String recordCalibration(@PathVariable String id, Calibrations.Report report, Caller caller, Notices notices) {
        calibrations.add(rigs.get(id), report, caller.name());
        notices.done("rig.calibration.recorded");
        return pageOf(id);
    }

    private static String pageOf(String id) {
        return "redirect:/rigs/" + id;
    }
}
