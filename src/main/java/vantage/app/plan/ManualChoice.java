package vantage.app.plan;

/** An override: the set-up that somebody chose for an object, whatever the advice. */
public record ManualChoice(String objectId, String setUpId, String who, String why) {
    /** In place of a set-up, it defers the object until the override is ended. */
    public static final String ASIDE = "aside";

    public boolean setsAside() {
        return setUpId.equals(ASIDE);
    }
}
