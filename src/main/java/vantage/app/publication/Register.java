package vantage.app.publication;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.production.Directory;
import vantage.ontology.Addresses;
import vantage.ontology.Recorder;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;
import vantage.ontology.account.ObjectDescription;

/** What a registrar can change. No change is taken that would leave an approved record unfit to send. */
public final class Register {
    private static final int LAST_YEAR = 9999;

    private final PublicationTable table;
    private final RecordTable records;
    private final Sheets sheets;
    private final Holdings holdings;
    private final SettingsTable settings;
    private final Directory directory;
    private final TransactionTemplate transactions;

    Register(
            PublicationTable table,
            RecordTable records,
            Sheets sheets,
            Holdings holdings,
            SettingsTable settings,
            Directory directory,
            TransactionTemplate transactions) {
        this.table = table;
        this.records = records;
        this.sheets = sheets;
        this.holdings = holdings;
        this.settings = settings;
        this.directory = directory;
        this.transactions = transactions;
    }

    public Settings settings() {
        return settings.read();
    }

    /** Every record gets a new datestamp now, and is rewritten before anyone next reads it. */
    public Settings changeSettings(Settings typed) {
        Settings checked = typed.checked();
        var sample = ObjectDescription.of(Map.of(Field.LANGUAGE, checked.language()));
        refuse(
                "",
                Recorder.checkServed(sample).stream()
                        .filter(finding -> Field.LANGUAGE.spelling().equals(finding.key()))
                        .toList());
        if (!checked.equals(settings.read())) {
            transactions.executeWithoutResult(transaction -> {
                settings.write(checked);
                table.changeAll();
            });
            // That takes seconds for a large collection, and a harvest meanwhile would never ask for so early a date.
            table.changeAll();
        }
        return checked;
    }

    public Sheet sheet(String number, String digitisationId) {
        return sheets.of(Addresses.segment(number), digitisationId);
    }

    public int sheetVersion(String number) {
        return sheets.version(Addresses.segment(number));
    }

    /** What is wrong with the description of a digitisation or could be better, faults first. */
    public List<Finding> findings(String number, String digitisationId) {
        return findings(Addresses.segment(number), digitisationId, settings.read());
    }

    /** Changes the description of an object, which has this digitisation. An approved record follows at once. */
    public void describe(String number, String digitisationId, Edit edit) {
        table.change(number, key -> {
            String approved = holdings.of(number).digitisationId();
            Sheet before = sheets.of(key, approved == null ? digitisationId : approved);
            Sheet after = before.with(edit);
            if (after.written().equals(before.written())) {
                return;
            }
            sheets.save(key, after);
            if (approved == null) {
                table.describe(key, sheets.described(key, digitisationId, settings.read()));
            } else {
                follow(key, approved, "This record has been approved, and the change would make it unfit to send. ");
            }
            retitleInLists(digitisationId);
        });
    }

    /**
     * Holds, withdraws or opens an object, before or after it is approved.
     *
     * @param embargoUntil the first day, in UTC, on which it may be public; null for no embargo
     */
    public void allow(String number, Access access, @Nullable LocalDate embargoUntil) {
        if (embargoUntil != null && (embargoUntil.getYear() > LAST_YEAR || embargoUntil.isBefore(LocalDate.EPOCH))) {
            throw new BadInputException("Check the year in which the embargo ends: " + embargoUntil + ".");
        }
        table.change(number, key -> {
            Holding before = holdings.of(number);
            if (before.access() != access || !Objects.equals(before.embargoUntil(), embargoUntil)) {
                table.allow(key, access, embargoUntil);
            }
        });
    }

    /** Takes the approved model away, with its records and files. The description and any hold stay for the next one. */
    public void removeModel(String number) {
        table.change(number, key -> {
            table.removeModel(key);
            records.replaceFiles(key, List.of());
            records.replaceRecords(key, Map.of());
        });
    }

    /** Does several things to an object in one transaction, during which nobody else can change it. */
    public void together(String number, Runnable changes) {
        table.change(number, key -> changes.run());
    }

    /** Does something that needs a record fit to send, during which nobody can change it. */
    public void withSoundRecord(String number, String digitisationId, Runnable action) {
        table.change(number, key -> {
            Settings current = settings.read();
            if (!current.given()) {
                throw new BadInputException("Nothing can be approved until the institution's name and public address"
                        + " have been given, under Publishing.");
            }
            refuse("The record is not ready. ", findings(key, digitisationId, current));
            action.run();
        });
    }

    /** Makes this the object's approved model, with these public files. False if a later one is there already. */
    boolean replaceModel(String number, String digitisationId, @Nullable String campaign, List<DigitalFile> files) {
        table.change(number, key -> {
            if (table.replaceModel(key, digitisationId, campaign)) {
                records.replaceFiles(key, files);
                sheets.save(key, sheets.of(key, digitisationId).with(new Edit(Map.of(), null, null)));
                follow(key, digitisationId, "The record has ceased to be fit to send since it was approved. ");
            }
        });
        return digitisationId.equals(holdings.of(number).digitisationId());
    }

    /** Only once the change is committed, or a list could read the old title again and keep it. */
    private void retitleInLists(String digitisationId) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                directory.reread(digitisationId);
            }
        });
    }

    private void follow(String key, String digitisationId, String refusal) {
        Settings current = settings.read();
        refuse(refusal, findings(key, digitisationId, current));
        table.describe(key, sheets.described(key, digitisationId, current));
    }

    private List<Finding> findings(String key, String digitisationId, Settings current) {
        return Recorder.checkServed(sheets.described(key, digitisationId, current));
    }

    private static void refuse(String opening, List<Finding> findings) {
        String faults = findings.stream()
                .filter(Finding::blocking)
                .map(Finding::message)
                .collect(Collectors.joining(" "));
        if (!faults.isEmpty()) {
            throw new BadInputException(opening + faults);
        }
    }
}
