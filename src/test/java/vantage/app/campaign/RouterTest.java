package vantage.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.rounds.Rounds;
import vantage.processes.CampaignFlow;
import vantage.processes.Phase;
import vantage.processes.Topic;
import vantage.processes.Verdict;

class RouterTest {
    @Test
    void whereACampaignStandsCanBeReadWhileItMoves(@TempDir Path folder) {
        try (var office = new Office(folder)) {
            Router router = office.bean(Router.class);
            Campaign campaign = office.bean(Rounds.class).open("moving");
            TransactionTemplate transactions = office.bean(TransactionTemplate.class);
            CampaignFlow flow = router.flowOf(campaign);
            CompletableFuture<Void> moving = CompletableFuture.runAsync(() -> {
                for (int round = 0; round < 25; round++) {
                    transactions.executeWithoutResult(transaction -> flow.importInventory());
                    router.advance(campaign, Map.of(Topic.IMPORT, () -> Verdict.SOUND));
                    transactions.executeWithoutResult(transaction -> flow.importInventory());
                }
            });
            Set<Phase> seen = EnumSet.noneOf(Phase.class);
            try {
                do {
                    seen.add(flow.phase());
                } while (!moving.isDone());
            } finally {
                moving.join();
            }
            assertThat(seen).isSubsetOf(Phase.IMPORTING, Phase.CHOOSING);
        }
    }
}
