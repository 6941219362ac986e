package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.List;
import vantage.engine.retrieve.form.Form;

/** A model as {@link Shape#describe} stored it. Each part is unpacked when it is first wanted. */
final class Exemplar {
    final String name;
    final Gallery gallery;
    private final Unpacked<Form> form;
    private final Unpacked<Shape> shape;

    private Exemplar(String name, ByteBuffer description) {
        this.name = name;
        gallery = new Gallery(description);
        form = new Unpacked<>(() -> Shape.formIn(description));
        shape = new Unpacked<>(() -> Shape.read(description));
    }

    static List<Exemplar> of(Entries entries) {
        return entries.byName().entrySet().stream()
                .map(entry -> new Exemplar(entry.getKey(), entry.getValue()))
                .toList();
    }

    Form form() {
        return form.get();
    }

    Shape shape() {
        return shape.get();
    }
}
