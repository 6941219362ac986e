package vantage.app.catalogue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.util.function.SingletonSupplier;
import vantage.app.files.YamlFile;
import vantage.rules.technique.equipment.Technique;

/** The built-in devices. {@link Institution#catalogue} has them as equipment. */
public final class Catalogue {
    private static final String FILE = "catalogue.yaml";

    static final Supplier<Catalogue> BUILT_IN = SingletonSupplier.of(Catalogue::new);

    private final Section common;
    private final Section techniques;
    private final Map<String, Section> devices = new LinkedHashMap<>();

    private Catalogue() {
        var file = new YamlFile(FILE, text(), "laser: no");
        Section top = Section.of(file, FILE, file.entries(), List.of("all", "techniques", "devices"));
        common = top.get("all").section(DeviceSheet.KEYS);
        techniques = top.get("techniques")
                .section(Stream.of(Technique.values()).map(Technique::spelling).toList());
        for (Field item : top.items("devices")) {
            Section device = item.section(DeviceSheet.KEYS);
            devices.put(device.get("device").text(), device);
        }
    }

    /** The catalogue as it is written, with the source of each value. Its lines can be copied to an institution's file. */
    public static String text() {
        return resource(FILE);
    }

    /** What each device says for itself, by id, in the catalogue's order. */
    Map<String, Section> devices() {
        return devices;
    }

    /** Fills the gaps in a device's values with what is usual for its technique. */
    DeviceSheet sheet(String id, Section values) {
        Technique technique = values.get("technique").oneOf(Technique.values());
        Section usual = techniques.get(technique.spelling()).section(DeviceSheet.KEYS);
        return new DeviceSheet(id, values.over(usual).over(common));
    }

    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Catalogue.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
