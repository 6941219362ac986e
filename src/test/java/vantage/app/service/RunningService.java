package vantage.app.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import vantage.app.account.Account;
import vantage.app.account.Accounts;
import vantage.app.account.Tokens;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;
import vantage.app.web.Role;

/** The real service on a free port of this computer, with its own data folder. */
public final class RunningService implements AutoCloseable {
    public static final String PASSWORD = "four unrelated test words";

    private static final AtomicInteger PEOPLE = new AtomicInteger();
    private static RunningService shared;

    private final Path folder;
    private final Servers servers;
    private final Map<Set<Role>, Visitor> visitors = new HashMap<>();
    private DataFolder data;
    private Service service;

    public RunningService(Path folder) {
        this(folder, onLoopback(0));
    }

    public RunningService(Path folder, Listening listening) {
        this(folder, listening, Servers.NONE);
    }

    public RunningService(Path folder, Servers servers) {
        this(folder, onLoopback(0), servers);
    }

    private RunningService(Path folder, Listening listening, Servers servers) {
        this.folder = folder;
        this.servers = servers;
        start(listening);
    }

    /**
     * One service for all tests that can share it, since a start takes seconds. Each must use names of its own. With
     * {@code VANTAGE_TEST_ON_SERVERS} set, it runs on PostgreSQL and in a bucket.
     */
    public static synchronized RunningService shared() {
        if (shared == null) {
            try {
                Path folder = Files.createTempDirectory("vantage service");
                shared = new RunningService(
                        folder,
                        System.getenv("VANTAGE_TEST_ON_SERVERS") == null
                                ? Servers.NONE
                                : Servers.of(TestServers.newDatabaseAndStore()));
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    shared.close();
                    FileUtils.deleteQuietly(folder.toFile());
                }));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    public String address() {
        return service.address();
    }

    public Path folder() {
        return folder;
    }

    public <T> T bean(Class<T> type) {
        return service.beans().getBean(type);
    }

    public <T> T bean(String name, Class<T> type) {
        return service.beans().getBean(name, type);
    }

    public Optional<String> firstLink() {
        return service.firstLink(false);
    }

    public Visitor nobody() {
        return new Visitor(address());
    }

    /** Somebody who is signed in with just these roles, and is the same person each time. */
    public synchronized Visitor as(Role... roles) {
        return visitors.computeIfAbsent(Set.of(roles), all -> signIn(newAccount(roles)));
    }

    public Visitor signIn(Account account) {
        return nobody().signIn(account.signIn(), PASSWORD);
    }

    /** Its password is {@link #PASSWORD}. */
    public Account newAccount(Role... roles) {
        String name = roles[0].name().charAt(0) + roles[0].name().substring(1).toLowerCase(Locale.ROOT) + " "
                + PEOPLE.incrementAndGet();
        Account account = bean(Accounts.class).add(name.replace(' ', '.'), name, Set.of(roles));
        bean(Accounts.class).setPassword(account, PASSWORD);
        return account;
    }

    /** The secret of a token for a new account with these roles. */
    public String token(Role... roles) {
        return bean(Tokens.class).make(newAccount(roles).id(), "A test").secret();
    }

    /** Stops, runs {@code meanwhile}, and starts again at the same address. Everybody is then signed out. */
    public synchronized void restart(Runnable meanwhile) {
        int port = URI.create(address()).getPort();
        close();
        meanwhile.run();
        visitors.clear();
        start(onLoopback(port));
    }

    /** Waits for something that the service does in the background. The limit only ends a test that hangs. */
    public static void await(String what, BooleanSupplier happened) {
        Instant limit = Instant.now().plus(Duration.ofMinutes(5));
        while (!happened.getAsBoolean()) {
            if (Instant.now().isAfter(limit)) {
                throw new AssertionError("waited in vain until " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(150).toNanos());
        }
    }

    @Override
    public void close() {
        service.close();
        data.close();
    }

    private void start(Listening listening) {
        data = DataFolder.open(folder, DataFolder.Use.WORK, servers);
        try {
            service = Service.start(data, listening);
        } catch (RuntimeException failure) {
            data.close();
            throw failure;
        }
    }

    static Listening onLoopback(int port) {
        return new Listening(InetAddress.getLoopbackAddress(), port, null, null);
    }
}
