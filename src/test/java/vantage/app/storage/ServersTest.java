package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;

/** Settings are only read here, and no address is called. */
class ServersTest {
    private static final String SECRET = "hunter2";

    @ParameterizedTest
    @CsvSource({
        "postgresql://ann@db.example.org:5433/art?sslmode=verify-full, hunter2, db.example.org:5433/art?sslmode=verify-full",
        "' jdbc:postgresql://ann@db_1/art ', hunter2, db_1/art",
        "postgres://ann:hunter%32@[::1]/art, '', [::1]/art"
    })
    void aDatabaseIsReadAsPeopleWriteItAndItsPasswordStaysOutOfTheAddress(String typed, String password, String place) {
        Servers servers = Servers.of(Map.of(Servers.DATABASE, typed, Servers.PASSWORD, password));

        assertThat(servers.database().jdbcUrl()).isEqualTo("jdbc:postgresql://" + place);
        assertThat(servers.database().user()).isEqualTo("ann");
        assertThat(servers.database().password()).isEqualTo(SECRET);
        assertThat(servers.toString()).doesNotContain("hunter");
    }

    @ParameterizedTest
    @CsvSource({
        "https://s3.example.org/art, ''",
        "https://s3.example.org/art/, ''",
        "https://s3.example.org/art/3d/a/, 3d/a/"
    })
    void aStoreIsABucketAndPerhapsAFolderInIt(String typed, String prefix) {
        Servers servers = Servers.of(Map.of(Servers.STORE, typed, Servers.KEY, "key", Servers.SECRET, SECRET));

        assertThat(servers.store().endpoint()).hasToString("https://s3.example.org");
        assertThat(servers.store().bucket()).isEqualTo("art");
        assertThat(servers.store().prefix()).isEqualTo(prefix);
        assertThat(servers.toString()).doesNotContain(SECRET);
    }

    @ParameterizedTest
    @CsvSource({
        "VANTAGE_DATABASE, mysql://ann:hunter2@db/art",
        "VANTAGE_DATABASE, postgresql://ann:hunter2@db",
        "VANTAGE_DATABASE, postgresql://ann:hunter2 ^@db/art",
        "VANTAGE_DATABASE, postgresql://ann:a/hunter2@db/art",
        "VANTAGE_DATABASE, postgresql://ann@db/art?Password=hunter2",
        "VANTAGE_DATABASE, host=db password=hunter2",
        "VANTAGE_STORE, s3://art",
        "VANTAGE_STORE, https://s3.example.org/",
        "VANTAGE_STORE, https://key:hunter2@s3.example.org/art",
        "VANTAGE_LOCK_SECONDS, 1.5",
        "VANTAGE_MODELS_ON, elsewhere"
    })
    void aMistakeIsRefusedWithoutBeingRepeated(String setting, String typed) {
        assertThatThrownBy(() -> Servers.of(Map.of(setting, typed, Servers.KEY, "key", Servers.SECRET, SECRET)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(setting + " must be")
                .hasMessageNotContaining(SECRET)
                .hasNoCause();
    }

    @Test
    void aStoreWithoutItsKeyIsRefusedAndNoOtherIsLookedFor() {
        assertThatThrownBy(
                        () -> Servers.of(Map.of(Servers.STORE, "https://s3.example.org/art", "AWS_ACCESS_KEY_ID", "a")))
                .hasMessageContaining(Servers.KEY);
    }
}
