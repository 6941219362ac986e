package vantage.processes;

/**
 * A kind of computation that a diagram asks for. In BPMN it is the topic of an external task. The steps that make a model
 * name their own, so a new one needs nothing here.
 */
public record Topic(String name) {
    public static final Topic IMPORT = new Topic("IMPORT");
    public static final Topic CHOOSE = new Topic("CHOOSE");
    public static final Topic START_OBJECTS = new Topic("START_OBJECTS");
    public static final Topic TAKE_STOCK = new Topic("TAKE_STOCK");
    public static final Topic DELIVER = new Topic("DELIVER");

    public static final Topic PUBLISH = new Topic("PUBLISH");

    public static final Topic CHOOSE_VIEW = new Topic("CHOOSE_VIEW");
    public static final Topic TAKE_VIEW = new Topic("TAKE_VIEW");
    public static final Topic PLACE_AND_PREDICT = new Topic("PLACE_AND_PREDICT");
}
