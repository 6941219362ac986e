package vantage.app.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.rules.technique.Weights;

class ResourcesTest {
    @Test
    void aFileMeansTheSameAfterPassingThroughTheForms() {
        String everything = InstitutionFile.starter()
                .replaceAll("(?m)^( *)# (?=- device|  \\w+( \\w+)?: |weights:|  web:|    \\w+: )", "$1");
        Institution read = InstitutionFile.parse("ours.yaml", everything);
        assertThat(read.owned()).hasSize(5);
        assertThat(read.weights()).isNotEqualTo(Weights.STANDARD);
        assertThat(Resources.of(everything).read()).isEqualTo(read);
    }

    @Test
    void theFormOfADeviceHasEveryKey() {
        assertThat(Stream.of(Resources.CHOICES.keySet(), Resources.MEASURES, List.of("device", "name", "price"))
                        .flatMap(Collection::stream))
                .containsExactlyInAnyOrderElementsOf(DeviceSheet.KEYS);
    }
}
