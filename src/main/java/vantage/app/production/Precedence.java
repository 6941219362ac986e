package vantage.app.production;

/** Lets a technician who waits at a rig go ahead of the models that this machine is making. */
public final class Precedence {
    private int waitedFor;

    /** Meanwhile no step of a model begins here, and the one that runs stops at its next report of progress. */
    public void goFirst(Runnable work) {
        count(1);
        try {
            work.run();
        } finally {
            count(-1);
        }
    }

    synchronized void giveWay() {
        try {
            while (waitedFor > 0) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void count(int change) {
        waitedFor += change;
        notifyAll();
    }
}
