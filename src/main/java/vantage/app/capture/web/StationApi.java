package vantage.app.capture.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.capture.live.Orders;
import vantage.app.rig.Drive;
import vantage.app.rig.Stations;
import vantage.app.station.Order;
import vantage.app.web.Allowed;
import vantage.app.web.Role;
import vantage.app.web.Upload;
import vantage.sensor.rig.Protocol;

/** What {@code vantage station} calls. The parameter {@code station} is an id that the station makes for itself. */
@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api")
@Tag(name = "Stations")
final class StationApi {
    private static final String ORDER = "/captures/{id}/orders/{turn}";

    private final Stations stations;
    private final Orders orders;

    StationApi(Stations stations, Orders orders) {
        this.stations = stations;
        this.orders = orders;
    }

    @PutMapping("/rigs/{id}/station")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Take charge of a rig. The body is the rig protocol's greeting, or empty for a watched folder")
    void connectStation(
            @PathVariable String id, @RequestParam UUID station, @RequestParam Drive drive, InputStream body)
            throws IOException {
        stations.join(id, station.toString(), drive, body.readNBytes(Protocol.MOST_BYTES));
    }

    @GetMapping("/rigs/{id}/station/order")
    @Operation(summary = "The view that the station is to take, if any. Asking shows the station as connected")
    ResponseEntity<Order> order(
            @PathVariable String id, @RequestParam String station, @RequestParam(defaultValue = "") String note) {
        return orders.current(id, station, note)
                .map(ResponseEntity::ok)
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    @PostMapping(ORDER + "/claim")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Ask whether the rig may move now")
    void claimView(@PathVariable String id, @PathVariable int turn, @RequestParam String station) {
        orders.claim(new Orders.Answerer(station, id, turn));
    }

    @PostMapping(ORDER + "/scan")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Answer with a scan, and perhaps its rough pose as four rows in JSON")
    void sendScan(
            @PathVariable String id,
            @PathVariable int turn,
            @RequestParam String station,
            @RequestParam(required = false) @Nullable String pose,
            Upload scan) {
        orders.scanned(new Orders.Answerer(station, id, turn), Scans.of(scan, pose));
    }

    @PostMapping(ORDER + "/blocked")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Answer that the rig cannot take the view")
    void reportViewBlocked(
            @PathVariable String id,
            @PathVariable int turn,
            @RequestParam String station,
            @RequestParam String reason) {
        orders.blocked(new Orders.Answerer(station, id, turn), reason);
    }

    @PostMapping(ORDER + "/failure")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Answer that the rig failed. The view waits until a person asks again")
    void reportRigFailure(
            @PathVariable String id,
            @PathVariable int turn,
            @RequestParam String station,
            @RequestParam String reason) {
        orders.failed(new Orders.Answerer(station, id, turn), reason);
    }
}
