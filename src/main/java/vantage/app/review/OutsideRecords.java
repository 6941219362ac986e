package vantage.app.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.validation.CheckedFile;
import vantage.app.validation.Mending;
import vantage.app.validation.Validation;
import vantage.app.web.Upload;
import vantage.ontology.edm.EdmMender.Gaps;
import vantage.ontology.edm.Fault;
import vantage.ontology.edm.Verdict;

/** An uploaded EDM record, or ZIP of them, that was made elsewhere and has been checked. Nothing of it is stored. */
public final class OutsideRecords {
    /** The answer is waited for, and kept in memory. */
    private static final int MOST_MEBIBYTES = 20;

    private final String name;
    private final List<CheckedFile> files;
    private final byte @Nullable [] mended;

    private OutsideRecords(Upload upload, Mending mending, @Nullable Path copy) throws IOException {
        if (upload.bytes() > MOST_MEBIBYTES << 20) {
            throw new BadInputException(
                    upload.name() + " is larger than " + MOST_MEBIBYTES + " MiB. Check it in parts.");
        }
        name = upload.name();
        UnaryOperator<String> asSent = text -> text.replace(upload.path().toString(), upload.name());
        files = Validation.of(upload.path(), mending).stream()
                .map(file -> reworded(file, asSent))
                .sorted(Comparator.comparing(file -> file.verdict().passes()))
                .toList();
        mended = copy != null && Files.exists(copy) ? Files.readAllBytes(copy) : null;
    }

    public static OutsideRecords checked(Upload upload) throws IOException {
        return new OutsideRecords(upload, Mending.NONE, null);
    }

    /** The verdicts are then on the mended copy. */
    public static OutsideRecords mended(Upload upload, Gaps gaps) throws IOException {
        Path folder = Files.createTempDirectory("vantage-mended");
        try {
            Mending mending = Mending.into(folder, gaps, List.of(upload.path()));
            return new OutsideRecords(
                    upload, mending, folder.resolve(upload.path().getFileName()));
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    public String name() {
        return name;
    }

    /** Those that Europeana would refuse come first. */
    public List<CheckedFile> files() {
        return files;
    }

    public long passed() {
        return files.stream().filter(file -> file.verdict().passes()).count();
    }

    /** In the form in which the records came; null if none was asked for, or there was no record to copy. */
    public byte @Nullable [] mendedCopy() {
        return mended;
    }

    /** The place where the service kept the upload is nothing to its sender. */
    private static CheckedFile reworded(CheckedFile file, UnaryOperator<String> asSent) {
        Verdict verdict = file.verdict();
        List<Fault> faults = verdict.faults().stream()
                .map(fault -> new Fault(
                        fault.resource(),
                        fault.about(),
                        fault.field(),
                        fault.value(),
                        asSent.apply(fault.message()),
                        fault.blocking(),
                        fault.mendable()))
                .toList();
        return new CheckedFile(
                asSent.apply(file.name()),
                new Verdict(verdict.outcome(), verdict.id(), faults, verdict.tiers()),
                file.changes());
    }
}
