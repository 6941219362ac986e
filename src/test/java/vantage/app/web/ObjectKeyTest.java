package vantage.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ObjectKeyTest {
    @Test
    void anyNumberBecomesOneHarmlessSegmentAndComesBack() {
        String[] parts = {
            "1887", ".", "..", "/", "\\", " ", "~", "~2F", "%2F", ";", "?", "#", "$1", "ä", "İ", "壺", "🏺", "\n",
            "a-b_c"
        };
        var random = new SplittableRandom(1);
        for (int trial = 0; trial < 2000; trial++) {
            String number = random.ints(random.nextInt(1, 5), 0, parts.length)
                    .mapToObj(at -> parts[at])
                    .collect(Collectors.joining());
            String segment = ObjectKey.ofNumber(number).toString();
            assertThat(segment)
                    .matches("[A-Za-z0-9._~-]+")
                    .doesNotStartWith(".")
                    .doesNotEndWith(".");
            assertThat(ObjectKey.valueOf(segment).number()).isEqualTo(number);
        }
    }
}
