package vantage.app.harvest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gdcc.xoai.model.oaipmh.results.record.Header;
import io.gdcc.xoai.model.oaipmh.verbs.Verb;
import io.gdcc.xoai.serviceprovider.ServiceProvider;
import io.gdcc.xoai.serviceprovider.client.OAIClient;
import io.gdcc.xoai.serviceprovider.model.Context;
import io.gdcc.xoai.serviceprovider.parameters.GetRecordParameters;
import io.gdcc.xoai.serviceprovider.parameters.ListIdentifiersParameters;
import io.gdcc.xoai.serviceprovider.parameters.Parameters;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;

/** Other people's harvesting clients, pointed at a running service. */
final class Harvesters {
    private static final Path PERL_CLIENT = Path.of("/usr/bin/oai_pmh");

    private Harvesters() {}

    /** As Europeana does it, with its library: list the headers, then get each record. A deleted one has no text. */
    static void asEuropeana(String address, String set, Instant from, BiConsumer<Header, String> harvested)
            throws Exception {
        OAIClient client = OAIClient.newBuilder().withBaseUrl(address + "/oai").build();
        var wanted =
                ListIdentifiersParameters.request().withMetadataPrefix("edm").withSetSpec(set);
        Iterator<Header> headers = new ServiceProvider(new Context().withOAIClient(client))
                .listIdentifiers(from == null ? wanted : wanted.withFrom(from));
        while (headers.hasNext()) {
            Header header = headers.next();
            var one = GetRecordParameters.request()
                    .withIdentifier(header.getIdentifier())
                    .withMetadataFormatPrefix("edm");
            try (InputStream answer = client.execute(
                    Parameters.parameters().withVerb(Verb.Type.GetRecord).include(one))) {
                harvested.accept(header, new String(answer.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
    }

    /** What the command of Perl's HTTP::OAI prints. */
    static String withPerl(String address, String... options) throws Exception {
        assumeTrue(Files.isExecutable(PERL_CLIENT) || System.getenv("CI") != null, "oai_pmh is not installed");
        List<String> command =
                new ArrayList<>(List.of(PERL_CLIENT.toString(), "-X", "ListRecords", "--metadataPrefix", "edm"));
        command.addAll(List.of(options));
        command.add(address + "/oai");
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
