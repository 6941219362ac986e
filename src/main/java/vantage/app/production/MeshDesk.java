package vantage.app.production;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Workshop;
import vantage.app.files.Folders;
import vantage.app.intake.FinishedMeshes;
import vantage.app.intake.Key;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Unzipped;

/** Takes in finished meshes in bulk: each goes to the object whose number it bears, and is processed at once. */
@Component
public final class MeshDesk {
    private final Workshop workshop;
    private final Directory directory;
    private final ScanDesk desk;

    /** The object that a mesh was matched to, and the digitisation that has begun. */
    public record Taken(String number, String digitisationId) {}

    MeshDesk(Workshop workshop, Directory directory, ScanDesk desk) {
        this.workshop = workshop;
        this.directory = directory;
        this.desk = desk;
    }

    /**
     * Only an object that waits and has no files takes one, so that a name never replaces anybody's work.
     *
     * @param units empty if the file states them
     */
    public synchronized Taken take(String campaign, Path upload, String units, String who) throws IOException {
        String name = Folders.nameOf(upload);
        Entry object = objectOf(name, campaign);
        if (object.status() != Status.TO_SCAN || !desk.of(object).files().isEmpty()) {
            throw new BadInputException(name + " was not used, since " + object.number()
                    + (object.status() == Status.NOT_PLANNED || object.status() == Status.ON_HOLD
                            ? " is not approved, or is on hold. A manager must look at the plan and approve it."
                            : " has files already. To replace them, use its Scans tab."));
        }
        desk.add(object, upload);
        try {
            return new Taken(object.number(), desk.process(object, Map.of(Key.UNITS.spelling(), units), who));
        } catch (BadInputException refusal) {
            desk.remove(object, name);
            throw new BadInputException(
                    name + " was not used for " + object.number() + ". " + refusal.getMessage(), refusal);
        }
    }

    private Entry objectOf(String name, String campaign) {
        if (!ScanFiles.isScan(name) && !Unzipped.isZip(name)) {
            throw new BadInputException(name + " is no mesh. Put a mesh and its materials and textures into one ZIP.");
        }
        FinishedMeshes found = FinishedMeshes.among(List.of(name), workshop.numbersIn(campaign));
        if (found.matched().isEmpty()) {
            throw new BadInputException(found.problems().get(0));
        }
        return directory.get(found.matched().get(0).number());
    }
}
