package vantage.app.cli.frame;

/** What a command tells the script that ran it. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int OUR_FAULT = 1;
    public static final int BAD_INPUT = 2;
    public static final int LOOK = 3;

    private ExitStatus() {}
}
