package vantage.app.web;

/** The pages of one object, in the order of its journey. Anyone who is signed in may read each. */
public enum Tab {
    PROGRESS(""),
    PLAN("/plan"),
    HANDLING("/handling"),
    CAPTURE("/capture"),
    SCANS("/scans"),
    REVIEW("/review"),
    SIMILAR("/similar");

    private final String suffix;

    Tab(String suffix) {
        this.suffix = suffix;
    }

    public String pathOf(String number) {
        return ObjectKey.ofNumber(number).path() + suffix;
    }
}
