package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class IndexTest {
    private static final Index INDEX = Index.of(List.of(
            entry("1887.12", "Işık jug", Status.TO_SCAN),
            entry("1887.9", "Crème jug", Status.FAILED),
            entry("1887.09", "100% lid", Status.TO_SCAN)));

    @Test
    void numbersAreInTheOrderThatPeopleCount() {
        assertThat(INDEX.entries()).extracting(Entry::number).containsExactly("1887.09", "1887.9", "1887.12");
    }

    @Test
    void everyWordMustOccurWhateverItsCapitalsAndAccents() {
        assertThat(INDEX.search(new Filter(" JUG creme ", Set.of(), null)))
                .extracting(Entry::number)
                .containsExactly("1887.9");
        assertThat(INDEX.search(new Filter("%", Set.of(), "")))
                .extracting(Entry::number)
                .containsExactly("1887.09");
        assertThat(INDEX.search(new Filter("jug", Set.of(Status.TO_SCAN), "pots")))
                .extracting(Entry::number)
                .containsExactly("1887.12");
        assertThat(INDEX.search(new Filter("", Set.of(), "coins"))).isEmpty();
    }

    @Test
    void aMendedIndexIsLikeOneThatWasBuiltAfresh() {
        Entry moved = entry("1887.9", "Crème jug", Status.TO_REVIEW);
        Entry added = entry("1887.10", "", Status.PROCESSING);

        Index mended = INDEX.with(
                Map.of("1887.9", Optional.of(moved), "1887.10", Optional.of(added), "1887.09", Optional.empty()));

        assertThat(mended.entries())
                .isEqualTo(
                        Index.of(List.of(INDEX.entries().get(2), added, moved)).entries());
    }

    private static Entry entry(String number, String title, Status status) {
        return new Entry(number, title, "pots", null, status, null, null, null);
    }
}
