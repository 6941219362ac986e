package vantage.app.catalogue;

import java.util.List;
import vantage.rules.technique.equipment.Device;

/**
 * A kind of device as an institution has it, or could have it. Money is in the institution's currency.
 *
 * @param price to buy one
 * @param rentPerDay 0 unless it is rented
 * @param costPerHour of use: its wear, or its rent
 * @param downtime when none of them can be used
 */
public record Equipment(
        Device device,
        Workload workload,
        double price,
        double rentPerDay,
        double costPerHour,
        int count,
        List<Dates> downtime) {
    public Equipment {
        downtime = List.copyOf(downtime);
    }

    public String id() {
        return device.id();
    }

    Equipment plus(int more) {
        return new Equipment(device, workload, price, rentPerDay, costPerHour, count + more, downtime);
    }
}
