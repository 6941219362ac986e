package vantage.app.custody;

import java.util.Optional;

/** Knows which objects stand on a rig, in the middle of a capture. */
@FunctionalInterface
public interface OnRigs {
    /** The rig's name. A simulation holds no object. */
    Optional<String> rigHolding(String number);
}
