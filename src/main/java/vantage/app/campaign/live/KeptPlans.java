package vantage.app.campaign.live;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.Software;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.objects.Changes;
import vantage.app.campaign.rounds.Rounds;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.app.plan.output.PlanWorkbook;
import vantage.app.storage.DataFolder;

/**
 * Keeps each campaign's last plan and its workbook in the data folder, and the plan in memory too. They follow from the
 * database, so one that is missing or cannot be read is simply made again.
 */
@Component
final class KeptPlans {
    private static final Pattern OF_A_CAMPAIGN = Pattern.compile("([0-9a-f-]{36})-\\w+\\.(xlsx|json\\.gz)");

    private final Path folder;
    private final Map<String, Optional<KeptPlan>> known = new ConcurrentHashMap<>();

    KeptPlans(DataFolder data) throws IOException {
        folder = Files.createDirectories(data.path().resolve("plans"));
        Durable.discardParts(folder);
    }

    Optional<KeptPlan> of(Campaign campaign) {
        return known.computeIfAbsent(campaign.id(), id -> read(campaign));
    }

    Path workbookOf(Campaign campaign) {
        return folder.resolve(stemOf(campaign) + ".xlsx");
    }

    /** Call it from one thread. */
    void keep(Campaign campaign, Rounds.Result result) {
        KeptPlan plan = KeptPlan.of(result, of(campaign).orElse(null));
        try {
            Durable.replace(
                    workbookOf(campaign),
                    out -> PlanWorkbook.write(result.proposal().planWithWarnings(Changes.NONE), out));
            Durable.replace(fileOf(campaign), out -> {
                try (var zipped = new GZIPOutputStream(out)) {
                    JsonMapper.shared().writeValue(zipped, plan);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        known.put(campaign.id(), Optional.of(plan));
    }

    /** Drops the plans of deleted campaigns. They are asked for one by one, so that none which is new is missed. */
    void discardUnless(Predicate<String> campaignExists) {
        known.keySet().removeIf(campaignExists.negate());
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Matcher name = OF_A_CAMPAIGN.matcher(Folders.nameOf(file));
                if (name.matches() && !campaignExists.test(name.group(1))) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<KeptPlan> read(Campaign campaign) {
        try (InputStream file = Files.newInputStream(fileOf(campaign));
                var in = new GZIPInputStream(new BufferedInputStream(file))) {
            return Optional.of(JsonMapper.shared().readValue(in, KeptPlan.class))
                    .filter(plan -> Files.exists(workbookOf(campaign)));
        } catch (IOException | JacksonException e) {
            return Optional.empty();
        }
    }

    private Path fileOf(Campaign campaign) {
        return folder.resolve(stemOf(campaign) + ".json.gz");
    }

    /** It has the edition in it, as another may keep other fields, or choose otherwise. */
    private static String stemOf(Campaign campaign) {
        return campaign.id() + "-" + Sha256.of(Software.edition()).substring(0, 8);
    }
}
