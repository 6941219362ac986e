package vantage.app.publication;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.production.Production;
import vantage.app.publication.PublicationTable.Edition;
import vantage.ontology.Addresses;
import vantage.ontology.Recorder;
import vantage.ontology.Records;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Figure;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Surface;
import vantage.ontology.edm.Tiers;

/** Derives the public records of an object from its receipts, its sheet and the settings. */
public final class Recording {
    /** Tiers can be predicted before the institution has said where it will publish. */
    private static final String SOME_SITE = "https://museum.example.org";

    private final Production production;
    private final PublicationTable table;
    private final RecordTable records;
    private final Sheets sheets;
    private final SettingsTable settings;
    private final TransactionTemplate transactions;

    Recording(
            Production production,
            PublicationTable table,
            RecordTable records,
            Sheets sheets,
            SettingsTable settings,
            TransactionTemplate transactions) {
        this.production = production;
        this.table = table;
        this.records = records;
        this.sheets = sheets;
        this.settings = settings;
        this.transactions = transactions;
    }

    /** Where Europeana is likely to place this model with its description as it stands. */
    public Tiers predict(String number, String digitisationId, Digitisation account) {
        String key = Addresses.segment(number);
        ObjectDescription described = sheets.described(key, digitisationId, settings.read());
        // The steps make up most of the work of recording, and do not bear on the tiers.
        var outline = new Digitisation(
                described, List.of(), List.of(), account.delivered(), account.surface(), account.scanning(), List.of());
        List<DigitalFile> shown =
                account.delivered().stream().filter(Recording::isForShow).toList();
        return Recorder.record(outline, new PublicAddresses(SOME_SITE, key).links(shown), Disclosure.PUBLIC)
                .tiers();
    }

    /** The whole account of an approved object, public or not, with its description and files as published. */
    public Digitisation account(String key, String digitisationId) {
        Digitisation made = production.account(digitisationId);
        List<DigitalFile> published = records.files(key);
        return new Digitisation(
                sheets.described(key, digitisationId, settings.read()),
                made.scans(),
                made.steps(),
                Stream.concat(published.stream(), made.delivered().stream().filter(file -> !isForShow(file)))
                        .toList(),
                upright(made),
                made.scanning(),
                made.interventions());
    }

    /** The records of an approved object that tell everything, for the institution's own archive. */
    public Records forArchive(String key, String digitisationId) {
        return record(key, account(key, digitisationId), settings.read(), Disclosure.ARCHIVE);
    }

    /** Stores an approved object's records afresh. Work that another change overtakes is thrown away. */
    void rewrite(String key) {
        Edition edition = table.latest(key);
        Settings current = settings.read();
        Digitisation account = account(key, edition.digitisationId());
        Digitisation told = current.costsPublic() ? Costs.disclosed(account) : account;
        Records made = record(key, told, current, current.staffPublic() ? Disclosure.STAFF_NAMED : Disclosure.PUBLIC);
        int scans = (int) account.scans().stream().filter(SourceScan::used).count();
        var exhibit = new Exhibit(key, made.accepted(), account.surface(), scans, records.files(key));
        Map<String, String> texts = Map.of(
                Format.EDM.fileName(),
                made.text(Role.EDM),
                Format.CARARE.fileName(),
                made.text(Role.CARARE),
                Format.OAI_DC.fileName(),
                made.text(Role.OAI_DC),
                Format.PARADATA.fileName(),
                made.text(Role.PARADATA),
                Exhibit.STORED_AS,
                JsonMapper.shared().writeValueAsString(exhibit));
        transactions.executeWithoutResult(transaction -> {
            if (table.recorded(edition, made.tiers().content() + made.tiers().metadata())) {
                records.replaceRecords(key, texts);
            }
        });
    }

    private Records record(String key, Digitisation account, Settings current, Disclosure disclosure) {
        return Recorder.record(
                account, new PublicAddresses(current.publicAddress(), key).links(records.files(key)), disclosure);
    }

    private static boolean isForShow(DigitalFile file) {
        return file.role() == Role.WEB_MODEL || file.role() == Role.THUMBNAIL;
    }

    /** The last step measured the model as it stands upright. */
    private static Surface upright(Digitisation made) {
        List<Figure> size = made.steps().get(made.steps().size() - 1).figures();
        return made.surface()
                .sized(
                        valueOf(PublishStep.WIDTH, size),
                        valueOf(PublishStep.HEIGHT, size),
                        valueOf(PublishStep.DEPTH, size));
    }

    private static double valueOf(String label, List<Figure> figures) {
        return figures.stream()
                .filter(figure -> figure.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
