package vantage.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.Uncheck;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.endurance.Site.Fault;
import vantage.app.files.Sha256;
import vantage.app.production.Status;
import vantage.app.service.RunningService;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;

/**
 * Takes a campaign from its scans to publication while faults strike, and checks that none of them left a mark. The seed
 * fixes the objects and the faults, though not the instant at which each finds the processes.
 */
final class Endurance {
    private static final int DISK_MEGABYTES = 300;
    private static final int DISK_MEGABYTES_AN_OBJECT = 4;

    private final Jugs jugs;
    private final int faults;
    private final Random random;
    private final Path scratch;
    private final Map<Fault, Integer> struck = new EnumMap<>(Fault.class);
    private int inTheMiddle;

    /**
     * What was done.
     *
     * @param inTheMiddle how many of the faults struck while a worker was at a step
     * @param ownDeaths how often a process ended without being killed
     */
    record Outcome(Map<Fault, Integer> faults, int inTheMiddle, int ownDeaths, int uploads, int storedFiles) {}

    /** Others must be able to enter {@code scratch}, since PostgreSQL does not run as root. */
    Endurance(int objects, int faults, long seed, Path scratch) throws IOException {
        jugs = Jugs.generate(objects, seed);
        this.faults = faults;
        random = new Random(seed);
        this.scratch = scratch;
    }

    /** The models that one machine makes when it is left alone. */
    Map<String, String> undisturbed(RunningService service) throws IOException {
        var staff = new Staff(service.address(), jugs.approveIn(service, scratch), jugs);
        staff.bringAllTo(Status.TO_REVIEW, jugs.numbers()::size);
        return staff.models();
    }

    /** Throws {@link AssertionError} if anything was lost, done twice or made differently. */
    Outcome disturbed(Map<String, String> store, Map<String, String> expected) throws IOException {
        int objects = jugs.numbers().size();
        var disk = new SmallDisk(scratch.resolve("disk"), DISK_MEGABYTES + DISK_MEGABYTES_AN_OBJECT * objects);
        var site = new Site(disk);
        try (var tidy = new Tidy(site::close)) {
            Staff staff = site.open(jugs, store, scratch);
            var allowed = new AtomicInteger();
            var work = CompletableFuture.runAsync(
                    () -> staff.bringAllTo(Status.APPROVED, allowed::get), job -> new Thread(job, "staff").start());
            try {
                List<Fault> schedule = schedule(disk.canBeFilled());
                for (int done = 0; done < faults && !work.isDone(); done++) {
                    // Objects are let in a few at a time, so that the last fault too finds work under way.
                    int before = allowed.getAndSet(Math.max(1, (done + 1) * objects / faults));
                    Shell.await(
                            "the staff catch up",
                            () -> work.isDone() || staff.arrived() >= before - 2 * objects / faults);
                    strike(schedule.get(done), site, () -> work.isDone() || staff.arrived() >= allowed.get());
                    System.out.println((done + 1) + " " + schedule.get(done) + ": " + staff.arrived() + " published");
                }
                work.join();
                return check(site, staff, expected);
            } finally {
                staff.goHome();
            }
        }
    }

    /** Each kind comes equally often. */
    private List<Fault> schedule(boolean diskCanBeFilled) {
        List<Fault> kinds = new ArrayList<>(List.of(Fault.values()));
        if (!diskCanBeFilled) {
            System.out.println("No disk is filled, since mounting one for the purpose needs root.");
            kinds.remove(Fault.FILL_DISK);
        }
        List<Fault> schedule = new ArrayList<>();
        while (schedule.size() < faults) {
            schedule.add(kinds.get(schedule.size() % kinds.size()));
        }
        Collections.shuffle(schedule, random);
        return schedule;
    }

    private void strike(Fault fault, Site site, BooleanSupplier nothingLeft) throws IOException {
        Shell.await(
                "a worker is busy",
                () -> nothingLeft.getAsBoolean()
                        || !Uncheck.get(site::busyWorkers).isEmpty());
        Shell.pause(random.nextInt(800));
        inTheMiddle += site.busyWorkers().isEmpty() ? 0 : 1;
        site.suffer(fault, random);
        struck.merge(fault, 1, Integer::sum);
    }

    private Outcome check(Site site, Staff staff, Map<String, String> expected) {
        JdbcClient sql = site.sql();
        List<String> numbers = jugs.numbers();
        assertThat(column(sql, """
                        select identifier from ACT_HI_ACTINST ending
                        join ACT_HI_PROCINST process on process.ID_ = ending.PROC_INST_ID_
                        join digitisation on digitisation.id = process.BUSINESS_KEY_
                        join museum_object on museum_object.id = object_id where ACT_ID_ = 'End_Finished'""")).as("objects that ended").containsExactlyInAnyOrderElementsOf(numbers);
        assertThat(column(sql, "select id from digitisation")).hasSameSizeAs(numbers);
        assertThat(column(sql, "select string_agg(stage, ' ' order by id) from receipt group by digitisation_id"))
                .as("receipts, of which the last is that of publishing")
                .containsOnly("PLAN ACQUIRE CLEAN REGISTER SIMPLIFY TEXTURE CONFORM CONFORM");
        assertThat(column(sql, "select identifier from publication where digitisation_id is not null"))
                .containsExactlyInAnyOrderElementsOf(numbers);
        assertThat(staff.models()).isEqualTo(expected);
        Shell.await(
                "the campaign is complete",
                () -> staff.campaign().path("phase").asString().equals("COMPLETE"));
        int uploads = staff.assertEveryUploadComesBack();
        return new Outcome(struck, inTheMiddle, site.ownDeaths(), uploads, checkTheStore(site));
    }

    /** Reads the bucket itself, since the service may have answered from its cache. Returns how many files it read. */
    private int checkTheStore(Site site) {
        List<Object> wanted = new ArrayList<>(
                column(site.sql(), "select sha256 from receipt_file union select sha256 from published_file"));
        jugs.files()
                .values()
                .forEach(files -> files.values().forEach(bytes -> wanted.add(Sha256.of(out -> out.write(bytes)))));
        try (var data = DataFolder.open(
                        scratch.resolve("auditor"), DataFolder.Use.WORKER, Servers.of(site.settings()));
                var beans = TestServers.storageOf(data)) {
            List<Object> distinct = wanted.stream().distinct().toList();
            assertThat(distinct)
                    .allMatch(
                            hash -> beans.getBean(FileStore.class).check((String) hash) == FileStore.Condition.INTACT);
            return distinct.size();
        }
    }

    private static List<Object> column(JdbcClient sql, String query) {
        return sql.sql(query).query().singleColumn();
    }
}
