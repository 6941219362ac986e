package vantage.app.endurance;

/** Something that is undone on closing, or else at Ctrl+C, so that no server or mount outlives a run. */
final class Tidy implements AutoCloseable {
    private final Runnable undo;
    private final Thread hook;

    Tidy(Runnable undo) {
        this.undo = undo;
        hook = new Thread(undo);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(hook);
        undo.run();
    }
}
