package vantage.rules.technique.brief;

/** How a surface treats light, in the ways that decide whether it can be scanned. */
public enum Surface {
    MATT("matt surfaces"),
    GLOSSY("glossy surfaces"),
    METALLIC("bright metal"),
    TRANSPARENT("transparent material"),
    /** Light enters and scatters below the surface, as in marble, ivory and wax. */
    TRANSLUCENT("translucent material"),
    DARK("very dark surfaces"),
    FIBROUS("fur, feathers and loose fibres");

    private final String words;

    Surface(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
