package vantage.processes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.camunda.bpm.engine.spring.SpringTransactionsProcessEngineConfiguration;

/** Leaves out the parts of Camunda that it would prepare at every start, even though they are switched off. */
final class LeanConfiguration extends SpringTransactionsProcessEngineConfiguration {
    /**
     * The files of SQL for cases, decision tables, accounts, batches, reports, and the history that is not kept. Reading
     * them is half of the engine's start. A statement that is missing fails by name, and its file must then leave this list.
     */
    private static final String UNUSED = String.join(
            "|",
            "(Historic)?(Case|Decision)\\w+",
            "User|Group|IdentityInfo|(Tenant)?Membership|Filter",
            "(Historic)?Batch",
            "(Historic)?Statistics|\\w*Report|(Task)?Metrics",
            "Historic(Detail|Incident|VariableInstance|\\w+Log)|UserOperationLogEntry");

    @Override
    protected void initDmnEngine() {}

    @Override
    protected InputStream getMyBatisXmlConfigurationSteam() {
        try (InputStream whole = super.getMyBatisXmlConfigurationSteam()) {
            return new ByteArrayInputStream(new String(whole.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceAll("<mapper resource=\"[^\"]*/(" + UNUSED + ")\\.xml\" */>", "")
                    .getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
