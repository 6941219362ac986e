package vantage.ontology.account;

/** The seven steps from scans to a described model, in order. */
public enum Stage {
    PLAN("Plan", "The purpose of the model decides how much detail is delivered."),
    ACQUIRE("Acquire", "The scans are stored unaltered, and their size and spacing decide the settings."),
    CLEAN("Clean", "Stray points, which belong to no surface, are removed from working copies of the scans."),
    REGISTER("Register and merge", "The scans are fitted together and merged into one surface."),
    SIMPLIFY("Simplify", "A lighter copy of the surface is made for the web, and compared with the full one."),
    TEXTURE("Texture", "Fine relief, and colour where the scans have it, are laid over the lighter copy."),
    CONFORM("Conform", "The files and their records are written and checked.");

    private final String title;
    private final String explanation;

    Stage(String title, String explanation) {
        this.title = title;
        this.explanation = explanation;
    }

    public String title() {
        return title;
    }

    /** What the stage does for this surface. */
    public String explanation(Surface surface) {
        Photography photography = surface.photography();
        if (photography != null && this == TEXTURE) {
            return "Fine relief, and colour from the photographs, are laid over the lighter copy.";
        }
        return !surface.shapedByPhotographs()
                ? explanation
                : switch (this) {
                    case ACQUIRE ->
                        "The photographs are stored unaltered, with what is known of their cameras or lights.";
                    case CLEAN ->
                        "The shape is measured from the photographs, and what they do not agree on is left out.";
                    case REGISTER -> "The measurements become one surface, which is scaled if a length is known.";
                    default -> explanation;
                };
    }
}
