package vantage.app.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuessesTest {
    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");

    private final Guesses guesses = new Guesses();

    @Test
    void aDayOfGuessingFromOneAddressGetsAboutAHundredTries() {
        long tries = IntStream.range(0, 86_400)
                .filter(second -> guesses.admit("curator", "a", NOON.plusSeconds(second)))
                .count();
        assertThat(tries).isBetween(90L, 110L);
    }

    @Test
    void oneCarelessComputerDoesNotLockThePersonOutOfAnother() {
        IntStream.range(0, 50).forEach(guess -> guesses.admit("Curator ", "a", NOON));
        assertThat(guesses.admit("curator", "a", NOON)).isFalse();
        assertThat(guesses.admit("curator", "b", NOON)).isTrue();
    }

    @Test
    void neitherManyAddressesNorManyNamesEscapeTheCount() {
        assertThat(IntStream.range(0, 500).filter(each -> guesses.admit("curator", "a" + each, NOON)))
                .hasSize(25);
        assertThat(IntStream.range(0, 500).filter(each -> guesses.admit("name" + each, "b", NOON)))
                .hasSize(100);
    }

    @Test
    void rightPasswordsNeverAddUpToAWait() {
        for (int time = 0; time < 500; time++) {
            assertThat(guesses.admit("curator", "a", NOON)).isTrue();
            guesses.wasRight("curator", "a");
        }
    }
}
