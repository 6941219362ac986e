package vantage.app.station;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** The network between a station and the service, on this computer, and ways for it to fail. */
final class Cable implements AutoCloseable {
    private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final URI service;
    private final AtomicInteger breaks = new AtomicInteger();
    private volatile State state = State.SOUND;

    enum State {
        SOUND,
        /** Requests arrive, and their replies do not. */
        DEAF,
        CUT
    }

    Cable(String service) throws IOException {
        this.service = URI.create(service);
        new Thread(this::accept, "cable").start();
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + entrance.getLocalPort());
    }

    void set(State changed) {
        breaks.set(0);
        state = changed;
    }

    /** How many connections have broken since it was last set. */
    int breaks() {
        return breaks.get();
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        state = State.CUT;
    }

    private void accept() {
        while (!entrance.isClosed()) {
            try {
                join(entrance.accept());
            } catch (IOException closedOrServiceDown) {
                breaks.incrementAndGet();
            }
        }
    }

    private void join(Socket near) throws IOException {
        try {
            var far = new Socket(service.getHost(), service.getPort());
            carry(near, far, () -> state != State.CUT);
            carry(far, near, () -> state == State.SOUND);
        } catch (IOException serviceDown) {
            near.close();
            throw serviceDown;
        }
    }

    private void carry(Socket from, Socket to, BooleanSupplier works) {
        var wire = new Thread(() -> {
            try (from;
                    to) {
                InputStream in = from.getInputStream();
                byte[] bytes = new byte[1 << 14];
                int count = in.read(bytes);
                for (; count >= 0 && works.getAsBoolean(); count = in.read(bytes)) {
                    to.getOutputStream().write(bytes, 0, count);
                }
                breaks.addAndGet(count < 0 ? 0 : 1);
            } catch (IOException closedByTheOtherWire) {
                // Both ends are closed now.
            }
        });
        wire.setDaemon(true);
        wire.start();
    }
}
