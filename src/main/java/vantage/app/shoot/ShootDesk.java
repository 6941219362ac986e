package vantage.app.shoot;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.approval.Approved;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.live.Dossiers;
import vantage.app.custody.Custody;
import vantage.app.custody.Outstanding;
import vantage.app.files.Folders;
import vantage.app.inventory.Item;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.ScanDesk;
import vantage.app.production.TrayFile;
import vantage.app.storage.FileStore;
import vantage.engine.image.RgbImage;
import vantage.engine.work.Workers;
import vantage.rules.camera.Way;
import vantage.rules.delivery.Purpose;
import vantage.rules.handling.Act;
import vantage.rules.handling.Vetoes;
import vantage.sensor.dome.LightFile;
import vantage.sensor.photo.PhotoFile;

/** Guides the photography of the service's objects. Their photographs lie in the same tray as scans do. */
@Component
public final class ShootDesk implements Outstanding {
    /** An inspector holds a third of a megabyte for each photograph, so only a few are kept. */
    private static final int KEPT_INSPECTORS = 4;

    private final Cache<String, Inspector> inspectors =
            Caffeine.newBuilder().maximumSize(KEPT_INSPECTORS).build();
    private final Directory directory;
    private final ScanDesk tray;
    private final Workshop workshop;
    private final Dossiers dossiers;
    private final Custody custody;
    private final ShootTable table;
    private final FileStore store;
    private final Workers workers;

    ShootDesk(
            Directory directory,
            ScanDesk tray,
            Workshop workshop,
            Dossiers dossiers,
            Custody custody,
            ShootTable table,
            FileStore store,
            Workers workers) {
        this.directory = directory;
        this.tray = tray;
        this.workshop = workshop;
        this.dossiers = dossiers;
        this.custody = custody;
        this.table = table;
        this.store = store;
        this.workers = workers;
    }

    /** Whether its approved technique needs photographs. */
    public boolean isPhotographic(String number) {
        return plannedWay(number).isPresent();
    }

    public Shoot shootOf(Entry object) {
        String number = object.number();
        Optional<Item> item = workshop.approved(number).map(Approved::item);
        Brief stated =
                table.brief(number).orElseGet(() -> new Brief(plannedWay(number).orElse(Way.ROUND), 0, 0, 0, 0));
        Vetoes vetoes = custody.of(number).vetoes();
        return new Shoot(
                number,
                stated,
                item.map(stated::or)
                        .orElse(stated)
                        .assignment(
                                item.map(known -> known.wishes().purpose()).orElse(Purpose.UNSTATED),
                                vetoes.allow(Act.TURN_OVER),
                                vetoes.allow(Act.PUT_ON_A_TURNTABLE)),
                tray.of(object).files().stream()
                        .filter(file -> PhotoFile.isPhotograph(file.name()))
                        .toList());
    }

    public void brief(Entry object, Brief stated) {
        table.keep(object.number(), stated);
    }

    /** Puts a photograph or a light file in the tray, and checks them all. */
    public Findings add(Entry object, Path upload) {
        String name = Folders.nameOf(upload);
        if (!PhotoFile.isPhotograph(name) && !LightFile.isOne(name)) {
            throw new BadInputException(name + " is not a JPEG, PNG or TIFF. Set the camera to save JPEG as well, or"
                    + " export the photographs in one of those formats.");
        }
        tray.add(object, upload);
        return check(shootOf(object));
    }

    /** Takes a second or so for each photograph that it has not seen. */
    public Findings check(Shoot shoot) {
        Findings findings = inspectorOf(shoot.number())
                .check(shoot.files().stream().map(this::photo).toList(), shoot.assignment());
        table.keep(shoot.number(), shoot.state(), findings.sentences());
        return findings;
    }

    public Optional<RgbImage> thumbnail(Shoot shoot, String name) {
        return shoot.files().stream()
                .filter(file -> file.name().equals(name))
                .findFirst()
                .flatMap(file -> inspectorOf(shoot.number()).thumbnail(photo(file)));
    }

    @Override
    public List<String> of(String number) {
        Optional<Entry> object = directory.find(number).filter(known -> isPhotographic(number));
        if (object.isEmpty()) {
            return List.of();
        }
        Shoot shoot = shootOf(object.get());
        if (shoot.files().isEmpty()) {
            boolean awaited = object.get().status().waitsForTechnician();
            return awaited ? List.of("No photographs of it have been uploaded, so none has been checked.") : List.of();
        }
        return table.missing(number, shoot.state())
                .orElse(List.of("Its photographs have not been checked since they or the plan last changed."));
    }

    private Optional<Way> plannedWay(String number) {
        return dossiers.approvedWork(number).map(work -> switch (work.technique()) {
            case PHOTOGRAMMETRY, STEREO -> Way.ROUND;
            case PHOTOMETRIC_STEREO -> Way.DOME;
            case SHAPE_FROM_FOCUS -> Way.STACK;
            default -> null;
        });
    }

    private Photo photo(TrayFile file) {
        return new Photo(file.name(), store.pathOf(file.sha256()), file.sha256());
    }

    private Inspector inspectorOf(String number) {
        return Objects.requireNonNull(inspectors.get(number, first -> new Inspector(workers)));
    }
}
