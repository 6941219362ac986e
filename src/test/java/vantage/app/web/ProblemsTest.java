package vantage.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;

class ProblemsTest {
    @ParameterizedTest
    @ValueSource(strings = {"/collection?q=Kr%FCge", "/oai?verb=Identify&set=Kr%FCge", "/sparql?query=Kr%FCge"})
    void anAddressInAnotherEncodingIsItsSendersFault(String address) {
        Reply reply = RunningService.shared().nobody().get(address);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text()).contains("not in UTF-8");
    }
}
