package vantage.engine.relief;

/** How the object was told from what it lies on. */
public enum Background {
    /** The edge of the picture is far darker than the object. */
    DARK,
    /** The edge of the picture has one colour, and the object casts shadows on it. */
    PLAIN,
    /** A mask came with the pictures. */
    GIVEN,
    /** Neither was seen, so the whole picture is taken for the object. */
    NONE
}
