package vantage.app.harvest.export;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipOutputStream;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.publication.Holding;
import vantage.app.publication.Recording;
import vantage.app.storage.FileStore;
import vantage.ontology.Records;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Digitisation;

/** Fills a bag with a folder for each object: all that was received, the models, and the records that tell everything. */
@Component
final class Archive {
    private final Recording recording;
    private final FileStore store;

    Archive(Recording recording, FileStore store) {
        this.recording = recording;
        this.store = store;
    }

    void write(List<Holding> holdings, String institution, ZipOutputStream zip) throws IOException {
        try (var bag = new Bag(zip)) {
            var folders = new FileNames();
            for (Holding holding : holdings) {
                add(holding, folders.next(holding.key()), bag);
            }
            bag.finish(institution);
        }
    }

    private void add(Holding holding, String folder, Bag bag) throws IOException {
        String digitisation = Objects.requireNonNull(holding.digitisationId());
        Digitisation account = recording.account(holding.key(), digitisation);
        List<DigitalFile> received = account.steps().stream()
                .flatMap(step -> step.outputs().stream())
                .filter(file -> file.role().isReceived())
                .distinct()
                .toList();
        addStored(received, folder + "/originals/", holding, bag);
        addStored(account.delivered(), folder + "/models/", holding, bag);
        for (Records.Document record :
                recording.forArchive(holding.key(), digitisation).documents()) {
            bag.add(folder + "/records/" + record.file().name(), Content.ofText(record.text()));
        }
    }

    /** A checksum taken now would vouch for damage, so each file is held to the one from when it was stored. */
    private void addStored(List<DigitalFile> files, String folder, Holding holding, Bag bag) throws IOException {
        var names = new FileNames();
        for (DigitalFile file : files) {
            // Past the cache of a bucket, which would otherwise come to hold the whole archive.
            try (InputStream stored = store.open(file.sha256()).orElseGet(InputStream::nullInputStream)) {
                if (!bag.add(folder + names.next(file.name()), stored::transferTo)
                        .equals(file.sha256())) {
                    throw new BadInputException("The stored copy of " + file.name() + " of " + holding.number()
                            + " is missing or damaged, so no archive was made. Restore the stored file " + file.sha256()
                            + " from a backup.");
                }
            }
        }
    }
}
