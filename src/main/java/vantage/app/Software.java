package vantage.app;

import java.util.Objects;
import vantage.rules.HousePolicy;

/** This program, as receipts and records name it. */
public final class Software {
    /** The version comes from the jar's manifest, so classes that run outside the jar have none. */
    public static final String NAME_AND_VERSION = "Vantage "
            + Objects.requireNonNullElse(Software.class.getPackage().getImplementationVersion(), "unpackaged");

    private Software() {}

    /** All that decides a result besides its input. Work is shared or taken up again only within one edition. */
    public static String edition() {
        HousePolicy house = HousePolicy.inForce();
        return house.changes().isEmpty()
                ? NAME_AND_VERSION
                : NAME_AND_VERSION + " with the house policy " + house.summary();
    }
}
