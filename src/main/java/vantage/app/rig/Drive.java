package vantage.app.rig;

/** How the views of a rig get taken. */
public enum Drive {
    /** A person scans, and drops each file on the page. */
    HAND,
    /** A person scans, and a station sends each file that is saved in its folder. */
    FOLDER,
    /** A station runs the program that drives the scanner. */
    PROGRAM,
    /** A station runs the simulator. */
    SIMULATOR,
    /** The service runs the simulator itself. */
    PRACTICE;

    /** Whether the rig takes a view when it is asked to. Such a rig describes itself. */
    public boolean takesViews() {
        return this != HAND && this != FOLDER;
    }

    public boolean isSimulated() {
        return this == SIMULATOR || this == PRACTICE;
    }

    public boolean hasStation() {
        return this != HAND && this != PRACTICE;
    }
}
