package vantage.app.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import vantage.app.service.Reply;
import vantage.app.service.Visitor;
import vantage.app.web.Paging;

/** The main pages of every feature, and people who wander through them. */
final class Tour {
    /** {@code {any}} is another object each time, and {@code {made}} one that has a model. */
    private static final List<String> PAGES = List.of(
            "/tasks",
            "/tasks?page={page}",
            "/tasks?q=amphora+{page}",
            "/find?q={any}",
            "/custody",
            "/labels?number={any}",
            "/campaigns",
            "/campaigns/{campaign}",
            "/campaigns/{campaign}/objects?page={page}",
            "/campaigns/{campaign}/objects?q=jug",
            "/campaigns/{campaign}/dashboard",
            "/equipment",
            "/objects?page={page}",
            "/objects?q=bowl+{page}",
            "/objects/{any}",
            "/objects/{any}/plan",
            "/objects/{any}/handling",
            "/objects/{any}/capture",
            "/objects/{any}/scans",
            "/objects/{made}",
            "/objects/{made}/review",
            "/objects/{made}/similar",
            "/rigs",
            "/reviews",
            "/publishing",
            "/library",
            "/collection");

    private static final int SHORTEST_PAUSE_MS = 500;
    private static final int LONGEST_PAUSE_MS = 1500;

    private final String made;
    private final String campaign;
    private final int objects;

    Tour(Visitor manager, String made) {
        this.made = made;
        campaign = manager.get("/api/campaigns")
                .ok()
                .json()
                .findValuesAsString("id")
                .get(0);
        objects = manager.get("/api/objects").ok().json().path("total").asInt();
    }

    List<String> pages() {
        return PAGES;
    }

    int objects() {
        return objects;
    }

    /** Adds the milliseconds that each visit took to those of its page. */
    void wander(Visitor person, SplittableRandom random, Instant end, Map<String, List<Double>> times) {
        while (Instant.now().isBefore(end)) {
            LockSupport.parkNanos(Duration.ofMillis(random.nextInt(SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS))
                    .toNanos());
            String page = PAGES.get(random.nextInt(PAGES.size()));
            long start = System.nanoTime();
            visit(page, person, random);
            times.computeIfAbsent(page, first -> new CopyOnWriteArrayList<>()).add((System.nanoTime() - start) / 1e6);
        }
    }

    /** Follows a redirect, as a browser would. Any answer but a page ends the benchmark. */
    void visit(String page, Visitor person, SplittableRandom random) {
        Reply reply = person.get(page.replace("{any}", Stock.numberOf(random.nextInt(objects)))
                .replace("{page}", String.valueOf(1 + random.nextInt(Math.max(1, objects / Paging.USUAL_SIZE))))
                .replace("{made}", made)
                .replace("{campaign}", campaign));
        assertThat(reply.next()).doesNotContain("/sign-in");
        (reply.next().isEmpty() ? reply : person.get(reply.next())).ok();
    }
}
