package vantage.engine.retrieve;

import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.engine.retrieve.form.Form;

/** A model as {@link Shape#describe} stored it. Each part is unpacked when it is first wanted. */
final class Exemplar {
    final String name;
    final Gallery gallery;
    private final ByteBuffer description;
    private @Nullable Form form;

    /** Kept for as long as there is memory to spare. */
    private SoftReference<@Nullable Shape> unpacked = new SoftReference<>(null);

    private Exemplar(String name, ByteBuffer description) {
        this.name = name;
        this.description = description;
        gallery = new Gallery(description);
    }

    static List<Exemplar> of(Entries entries) {
        return entries.byName().entrySet().stream()
                .map(entry -> new Exemplar(entry.getKey(), entry.getValue()))
                .toList();
    }

    synchronized Form form() {
        if (form == null) {
            form = Shape.formIn(description);
        }
        return form;
    }

    synchronized Shape shape() {
        Shape shape = unpacked.get();
        if (shape == null) {
            shape = Shape.read(description);
            unpacked = new SoftReference<>(shape);
        }
        return shape;
    }
}
