package vantage.app.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import vantage.app.files.Spellings;

/**
 * Reads lists of devices: those of the catalogue, with or without changes, and an institution's own.
 *
 * @param dollar what one US dollar, in which the catalogue is priced, is worth in the institution's currency
 */
record EquipmentList(Catalogue catalogue, double dollar) {
    /** Five years of 600 hours: an estimate. */
    private static final double LIFETIME_HOURS = 3000;

    private static final int MOST_OF_A_KIND = 1000;
    private static final int MOST_KINDS = 200;

    List<Equipment> all() {
        return catalogue.devices().entrySet().stream()
                .map(each -> equipment(each.getKey(), new Section("", Map.of()), each.getValue(), 0))
                .toList();
    }

    /** One entry of a list, which may be just a device's id. */
    static Section entryOf(Field item, boolean rented) {
        List<String> keys = Stream.concat(
                        DeviceSheet.KEYS.stream(),
                        Stream.of("like", "count", "unavailable", rented ? "per day" : "per hour"))
                .toList();
        return item.hasKeys() ? item.section(keys) : new Section(item.place(), Map.of("device", item));
    }

    /** All that the catalogue says of the device with this id or name; nothing if it has none such. */
    Section usualFor(String device) {
        return idOf(device)
                .map(id -> catalogue
                        .sheet(id, Objects.requireNonNull(catalogue.devices().get(id)))
                        .values())
                .orElse(new Section("", Map.of()));
    }

    List<Equipment> read(List<Field> items, boolean rented) {
        List<Equipment> list = new ArrayList<>();
        for (Field item : items) {
            Section own = entryOf(item, rented);
            Equipment read = read(own, rented ? Amounts.number(own.get("per day")) : 0);
            if (list.stream().anyMatch(each -> each.id().equals(read.id()))) {
                throw item.fault("lists " + read.id() + " twice. List it once, with a count of 2.");
            }
            if (list.size() == MOST_KINDS) {
                throw item.fault("lists more than " + MOST_KINDS + " kinds of device.");
            }
            list.add(read);
        }
        return list;
    }

    private Equipment read(Section own, double rentPerDay) {
        Field device = own.get("device");
        Optional<String> known = idOf(device.text());
        Optional<String> model = own.find("like").map(like -> idOf(like.text()).orElseThrow(() -> unknown(like, "")));
        if (known.isEmpty() && model.isEmpty() && own.find("technique").isEmpty()) {
            throw unknown(device, " For a device of your own, add a line for like or for technique.");
        }
        if (device.text().isEmpty() || device.text().contains("+")) {
            throw device.fault("needs a name without a plus sign, which joins the devices of a pair.");
        }
        Section base = model.or(() -> known).map(catalogue.devices()::get).orElse(new Section(own.place(), Map.of()));
        boolean named = known.isPresent() && model.isEmpty();
        Section name = new Section(own.place(), named ? Map.of() : Map.of("name", device));
        return equipment(known.orElse(device.text()), own.over(name), base, rentPerDay);
    }

    private Equipment equipment(String id, Section own, Section base, double rentPerDay) {
        DeviceSheet sheet = catalogue.sheet(id, own.over(base));
        double price = own.find("price")
                .map(Amounts::number)
                .or(() -> base.find("price").map(dollars -> dollar * Amounts.number(dollars)))
                .orElse(0.0);
        double perHour = own.find("per day").isPresent()
                ? rentPerDay / Person.USUAL_HOURS
                : own.find("per hour").map(Amounts::number).orElse(price / LIFETIME_HOURS);
        return new Equipment(
                sheet.device(),
                sheet.workload(),
                price,
                rentPerDay,
                perHour,
                own.find("count").map(EquipmentList::count).orElse(1),
                Calendars.dates(own.items("unavailable")));
    }

    private static int count(Field field) {
        double count = Amounts.positive(field);
        if (count != Math.rint(count) || count > MOST_OF_A_KIND) {
            throw field.fault("must be a whole number, up to " + MOST_OF_A_KIND + ".");
        }
        return (int) count;
    }

    /** A device of the catalogue can be given by its id or by its name. */
    private Optional<String> idOf(String typed) {
        Map<String, Section> devices = catalogue.devices();
        return Spellings.typedAs(typed, devices.keySet(), id -> id)
                .or(() -> Spellings.typedAs(
                                typed,
                                devices.entrySet(),
                                each -> each.getValue().get("name").text())
                        .map(Map.Entry::getKey));
    }

    private RuntimeException unknown(Field typed, String advice) {
        return typed.fault("names \"" + typed.text() + "\", which is not in the catalogue. "
                + Spellings.hint(typed.text(), catalogue.devices().keySet(), "devices") + advice);
    }
}
