package vantage.app.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;
import vantage.app.files.Sha256;

/**
 * Slows the guessing of passwords. After a few free tries each further one must wait twice as long as the last. Tries
 * are counted for a name at an address, and more leniently for each alone, so that one careless or hostile computer does
 * not at once lock a person, or an office, out.
 */
@Component
public final class Guesses {
    private static final int FREE_FOR_BOTH = 5;
    private static final int FREE_FOR_A_NAME = 25;
    private static final int FREE_FOR_AN_ADDRESS = 100;
    private static final Duration FIRST_WAIT = Duration.ofSeconds(15);
    private static final int MOST_DOUBLINGS = 6;

    private final Cache<Source, Tries> tries = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofHours(1))
            .build();

    private record Source(String nameSha256, String address, int free) {}

    private record Tries(int count, Instant last) {
        Instant nextAllowed(int free) {
            return count < free
                    ? Instant.MIN
                    : last.plus(FIRST_WAIT.multipliedBy(1L << Math.min(count - free, MOST_DOUBLINGS)));
        }
    }

    /** Whether a password may be tried now. If so the try counts as wrong at once, so that many cannot run side by side. */
    public synchronized boolean admit(String signIn, String address, Instant now) {
        List<Source> sources = sourcesOf(signIn, address);
        if (sources.stream().anyMatch(source -> now.isBefore(triesOf(source).nextAllowed(source.free())))) {
            return false;
        }
        sources.forEach(source -> tries.put(source, new Tries(triesOf(source).count() + 1, now)));
        return true;
    }

    /** Forgets the tries at this name. The address gets back only this one, or a guesser could clear it with their own account. */
    public synchronized void wasRight(String signIn, String address) {
        for (Source source : sourcesOf(signIn, address)) {
            Tries before = triesOf(source);
            tries.put(source, new Tries(source.nameSha256().isEmpty() ? before.count() - 1 : 0, before.last()));
        }
    }

    private Tries triesOf(Source source) {
        return Objects.requireNonNullElse(tries.getIfPresent(source), new Tries(0, Instant.EPOCH));
    }

    private static List<Source> sourcesOf(String signIn, String address) {
        String name = Sha256.of(Accounts.normal(signIn));
        return List.of(
                new Source(name, address, FREE_FOR_BOTH),
                new Source(name, "", FREE_FOR_A_NAME),
                new Source("", address, FREE_FOR_AN_ADDRESS));
    }
}
