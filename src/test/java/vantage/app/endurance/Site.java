package vantage.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.publication.Register;
import vantage.app.publication.Settings;
import vantage.app.service.RunningService;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;

/** A service, two workers and their own PostgreSQL, all on one small disk, and the harm that can be done to them. */
final class Site {
    private final SmallDisk disk;
    private final Path database;
    private final Map<String, String> settings = new HashMap<>();
    private final List<Machine> machines = new ArrayList<>();
    private int ownDeaths;

    /** Something that goes wrong. */
    enum Fault {
        KILL_WORKER,
        KILL_SERVICE,
        RESTART_DATABASE,
        FILL_DISK
    }

    Site(SmallDisk disk) {
        this.disk = disk;
        database = disk.path().resolve("database");
    }

    /** Starts everything, with the campaign approved, and returns those who will do its work. */
    Staff open(Jugs jugs, Map<String, String> store, Path scratch) throws IOException {
        settings.putAll(TestServers.settingsOf(Shell.servers("database", database), Servers.DATABASE));
        settings.putAll(store);
        settings.putAll(Map.of("VANTAGE_MODELS_ON", "workers", "VANTAGE_LOCK_SECONDS", "6", "VANTAGE_CACHE_MB", "20"));
        Path folder = disk.path().resolve("service");
        Staff staff;
        String port;
        try (var first = new RunningService(folder, Servers.of(settings))) {
            first.bean(Register.class)
                    .changeSettings(new Settings(
                            "Example Museum",
                            "",
                            "https://museum.example.org",
                            "3d@museum.example.org",
                            "en",
                            false,
                            false));
            staff = new Staff(first.address(), jugs.approveIn(first, scratch), jugs);
            port = String.valueOf(URI.create(first.address()).getPort());
        }
        machines.add(new Machine(folder, scratch.resolve("service.txt"), settings, List.of(), "serve", "--port", port));
        for (String zone : List.of("Asia/Tokyo", "America/Lima")) {
            String name = "worker " + machines.size();
            List<String> abroad = List.of("-Duser.timezone=" + zone, "-Duser.language=tr");
            machines.add(
                    new Machine(disk.path().resolve(name), scratch.resolve(name + ".txt"), settings, abroad, "worker"));
        }
        machines.forEach(
                machine -> assertThat(machine.awaitReady()).as(machine.said()).isTrue());
        return staff;
    }

    Map<String, String> settings() {
        return settings;
    }

    JdbcClient sql() {
        return JdbcClient.create(TestServers.connect(settings));
    }

    /** The workers that are in the middle of a step. */
    List<Machine> busyWorkers() throws IOException {
        List<Object> holders = sql().sql("select split_part(WORKER_ID_, '/', 1) from ACT_RU_EXT_TASK")
                .query()
                .singleColumn();
        List<Machine> busy = new ArrayList<>();
        for (Machine worker : workers()) {
            if (holders.contains(worker.node())) {
                busy.add(worker);
            }
        }
        return busy;
    }

    /** How often a process ended without being killed. */
    int ownDeaths() {
        return ownDeaths;
    }

    /** Does the harm, and returns once everything runs again. */
    void suffer(Fault fault, RandomGenerator random) throws IOException {
        switch (fault) {
            case KILL_WORKER -> killAWorker(random);
            case KILL_SERVICE -> {
                machines.get(0).kill();
                machines.get(0).start();
            }
            case RESTART_DATABASE -> {
                Shell.servers("halt", database, random.nextBoolean() ? "immediate" : "fast");
                Shell.pause(random.nextInt(3_000));
            }
            case FILL_DISK -> {
                for (int ticks = random.nextInt(10, 40); ticks > 0; ticks--) {
                    disk.fill();
                    Shell.pause(100);
                }
                disk.free();
            }
        }
        Shell.servers("database", database);
        for (Machine machine : machines) {
            if (!machine.awaitReady()) {
                System.out.println("A process ended by itself, and said: " + machine.said());
                ownDeaths++;
                machine.start();
                assertThat(machine.awaitReady()).as(machine.said()).isTrue();
            }
        }
    }

    /** The disk goes too. */
    void close() {
        try (disk) {
            machines.forEach(Machine::close);
            Shell.servers("stop", database);
        }
    }

    private void killAWorker(RandomGenerator random) throws IOException {
        List<Machine> busy = busyWorkers();
        List<Machine> among = busy.isEmpty() ? workers() : busy;
        Machine victim = among.get(random.nextInt(2) % among.size());
        victim.kill();
        if (random.nextBoolean()) {
            victim.wipe();
        }
        victim.start();
    }

    private List<Machine> workers() {
        return machines.subList(1, machines.size());
    }
}
