package vantage.engine.retrieve.sherd;

import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;
import vantage.engine.retrieve.Mould;

/** A model of the library. Its mould is unpacked when it is first needed, and kept while there is memory to spare. */
final class Vessel {
    final String name;
    final Atlas atlas;
    private SoftReference<@Nullable Mould> kept = new SoftReference<>(null);

    Vessel(String name, Atlas atlas) {
        this.name = name;
        this.atlas = atlas;
    }

    synchronized Mould mould() {
        Mould mould = kept.get();
        if (mould == null) {
            mould = new Mould(atlas.rest());
            kept = new SoftReference<>(mould);
        }
        return mould;
    }
}
