package vantage.app.campaign.live;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.Reading;
import vantage.app.campaign.objects.Roll;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Outline;
import vantage.app.inventory.ReadOptions;
import vantage.app.storage.DataFolder;

/**
 * Holds uploaded spreadsheets while a manager checks how they are read. Only the latest few are held, and none over a
 * restart. Methods that take an id throw {@link BadInputException} if it is gone.
 */
@Component
public final class Drafts {
    /** What is said of a spreadsheet that is not held. */
    public static final String GONE =
            "This spreadsheet has been imported already, or is no longer held. If need be, upload it again.";

    private static final int MOST_HELD = 20;

    private final Path root;
    private final CampaignTable campaigns;
    private final Roll roll;
    private final Planning planning;
    private final Map<String, Draft> held = new LinkedHashMap<>();

    Drafts(DataFolder data, CampaignTable campaigns, Roll roll, Planning planning) throws IOException {
        root = data.path().resolve("spreadsheets");
        FileSystemUtils.deleteRecursively(root);
        this.campaigns = campaigns;
        this.roll = roll;
        this.planning = planning;
    }

    /** Moves the file here, and reads it as the campaign's last spreadsheet was read, as far as that fits. */
    public Draft receive(Path upload, String fileName, @Nullable Campaign campaign) throws IOException {
        String id = UUID.randomUUID().toString();
        Path file = fileOf(id, fileName);
        Files.createDirectories(root.resolve(id));
        Files.move(upload, file);
        try {
            Reading last = campaign == null ? Reading.NONE : campaigns.readingOf(campaign);
            boolean hasSheet = !last.sheet().isEmpty()
                    && Outline.read(file, ReadOptions.NONE).sheets().contains(last.sheet());
            Draft draft = read(
                    id,
                    fileName,
                    campaign,
                    new Reading(last.columns(), last.units(), hasSheet ? last.sheet() : "", last.letters()));
            hold(draft);
            return draft;
        } catch (RuntimeException unreadable) {
            delete(id);
            throw unreadable;
        }
    }

    public synchronized Optional<Draft> find(String id) {
        return Optional.ofNullable(held.get(id));
    }

    /** Reads it in another way. */
    public Draft reread(String id, Reading reading) {
        Draft before = get(id);
        Draft after = read(id, before.fileName(), before.campaign(), reading);
        synchronized (this) {
            held.replace(id, after);
        }
        return after;
    }

    /** Begins the import. {@code name} is needed only for a new campaign. */
    public synchronized Campaign confirm(String id, String name) {
        Draft draft = get(id);
        if (draft.refusal() != null) {
            throw new BadInputException(draft.refusal());
        }
        Campaign campaign = draft.campaign() == null ? planning.create(name) : asItIsNow(draft.campaign());
        held.remove(id);
        campaigns.keepReading(campaign, draft.reading());
        planning.take(campaign, () -> {
            try {
                return Inventory.read(
                        fileOf(id, draft.fileName()), draft.reading().options());
            } finally {
                delete(id);
            }
        });
        return campaign;
    }

    public synchronized void discard(String id) {
        if (held.remove(id) != null) {
            delete(id);
        }
    }

    private Campaign asItIsNow(Campaign campaign) {
        return campaigns
                .withId(campaign.id())
                .orElseThrow(() -> new BadInputException("The campaign " + campaign.name()
                        + " has been deleted. Upload the spreadsheet as a new campaign."));
    }

    private Draft get(String id) {
        return find(id).orElseThrow(() -> new BadInputException(GONE));
    }

    private synchronized void hold(Draft draft) {
        held.put(draft.id(), draft);
        if (held.size() > MOST_HELD) {
            discard(held.keySet().iterator().next());
        }
    }

    private Draft read(String id, String fileName, @Nullable Campaign campaign, Reading asked) {
        Path file = fileOf(id, fileName);
        Outline outline = Outline.read(file, asked.options());
        Reading reading = asked.within(outline);
        try {
            Inventory inventory = Inventory.read(file, reading.options());
            return new Draft(
                    id,
                    fileName,
                    campaign,
                    reading,
                    new Outline(
                            outline.sheets(),
                            outline.sheet(),
                            inventory.columns(),
                            outline.examples(),
                            outline.spellings()),
                    inventory.items().isEmpty() ? "No object was found in " + fileName + "." : null,
                    Draft.Preview.of(inventory, roll.compare(campaign, inventory)));
        } catch (BadInputException refusal) {
            return new Draft(id, fileName, campaign, reading, outline, refusal.getMessage(), null);
        }
    }

    /** Messages name the file, so it keeps as much of its name as any file system allows. */
    private Path fileOf(String id, String fileName) {
        String safe = StringUtils.stripAccents(fileName).replaceAll("[^\\w ().,-]|^\\.", "_");
        return root.resolve(id).resolve(StringUtils.defaultIfBlank(StringUtils.right(safe, 120), "spreadsheet"));
    }

    private void delete(String id) {
        try {
            FileSystemUtils.deleteRecursively(root.resolve(id));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
