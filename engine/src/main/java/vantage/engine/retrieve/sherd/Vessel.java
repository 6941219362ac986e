package vantage.engine.retrieve.sherd;

import vantage.engine.retrieve.Mould;
import vantage.engine.retrieve.Unpacked;

/** A model of the library, as sherds are sought on it. */
final class Vessel {
    final String name;
    final Atlas atlas;
    private final Unpacked<Mould> mould;

    Vessel(String name, Atlas atlas) {
        this.name = name;
        this.atlas = atlas;
        mould = new Unpacked<>(() -> new Mould(atlas.rest()));
    }

    Mould mould() {
        return mould.get();
    }
}
