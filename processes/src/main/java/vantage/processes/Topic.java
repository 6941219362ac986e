package vantage.processes;

/** A kind of computation that a diagram asks for. In BPMN it is the topic of an external task. */
public enum Topic {
    IMPORT,
    CHOOSE,
    START_OBJECTS,
    TAKE_STOCK,
    DELIVER,
    PLAN,
    ACQUIRE,
    CLEAN,
    REGISTER_AND_MERGE,
    SIMPLIFY,
    TEXTURE,
    CONFORM,
    PUBLISH,
    CHOOSE_VIEW,
    TAKE_VIEW,
    PLACE_AND_PREDICT,
    SOLVE_CAMERAS,
    MEASURE_DEPTH,
    MERGE_DEPTHS,
    STORE_PHOTOGRAPHS,
    FIND_NORMALS,
    FIND_FOCUS,
    SCALE_SURFACE,
    PAINT
}
