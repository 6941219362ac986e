package vantage.app.harvest.export;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.files.NaturalOrder;
import vantage.app.production.Directory;
import vantage.app.production.Filter;
import vantage.app.publication.Closure;
import vantage.app.publication.Derivatives;
import vantage.app.publication.Format;
import vantage.app.publication.Holding;
import vantage.app.publication.Holdings;
import vantage.app.publication.PublicAddresses;
import vantage.app.publication.Publications;
import vantage.app.publication.Status;
import vantage.ontology.Addresses;

/** Writes each parcel, for one campaign or for all. */
@Component
public final class Exports {
    /** What a spreadsheet would take for a formula. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+@\\t\\r-])");

    private final Holdings holdings;
    private final Publications publications;
    private final Directory directory;
    private final Archive archive;
    private final Closure closure;

    Exports(Holdings holdings, Publications publications, Directory directory, Archive archive, Closure closure) {
        this.holdings = holdings;
        this.publications = publications;
        this.directory = directory;
        this.archive = archive;
        this.closure = closure;
    }

    public List<String> campaigns() {
        return Stream.concat(directory.campaigns().stream(), holdings.campaigns().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** How many objects the parcel would hold. {@code campaign} is empty for all. */
    public int count(Parcel parcel, String campaign) {
        if (!campaign.isEmpty() && !campaigns().contains(campaign)) {
            throw new BadInputException("There is no campaign named " + campaign + ".");
        }
        return switch (parcel) {
            case EUROPEANA -> holdings.count(new Holdings.Filter(Status.PUBLISHED, campaign, ""));
            case ARCHIVE -> holdings.count(new Holdings.Filter(null, campaign, ""));
            case LIST -> listed(campaign).size();
        };
    }

    /** Leaves the stream open. After a failure, what was written is no readable ZIP. */
    public void write(Parcel parcel, String campaign, OutputStream out) throws IOException {
        var buffered = new BufferedOutputStream(out);
        if (parcel == Parcel.LIST) {
            writeList(campaign, buffered);
        } else {
            var zip = new ZipOutputStream(buffered);
            zip.setLevel(Deflater.BEST_SPEED);
            if (parcel == Parcel.EUROPEANA) {
                writeRecords(campaign, zip);
            } else {
                archive.write(approved(null, campaign), publications.settings().institution(), zip);
            }
            zip.finish();
        }
        buffered.flush();
    }

    private void writeRecords(String campaign, ZipOutputStream zip) throws IOException {
        closure.requireOpen();
        var names = new FileNames();
        for (Holding holding : approved(Status.PUBLISHED, campaign)) {
            Optional<String> edm = publications.record(holding.key(), Format.EDM);
            if (edm.isPresent()) {
                zip.putNextEntry(new ZipEntry(names.next(holding.key() + ".xml")));
                zip.write(edm.get().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private void writeList(String campaign, OutputStream out) throws IOException {
        String site = publications.settings().publicAddress();
        var text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        text.write('\uFEFF'); // without it, Excel misreads accents
        var rows = new CSVPrinter(text, CSVFormat.RFC4180);
        rows.printRecord("id", "status", "model URL", "page URL");
        for (Map.Entry<String, Enum<?>> object : listed(campaign).entrySet()) {
            var addresses = new PublicAddresses(site, Addresses.segment(object.getKey()));
            boolean published = object.getValue() == Status.PUBLISHED;
            rows.printRecord(
                    FORMULA.matcher(object.getKey()).replaceFirst("'"),
                    object.getValue().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    published ? addresses.of(Derivatives.MODEL) : "",
                    published ? addresses.page() : "");
        }
        rows.flush();
    }

    /** Each object's status by its number. The directory may lag, so what is approved is never left to it. */
    private Map<String, Enum<?>> listed(String campaign) {
        Map<String, Enum<?>> statuses = new TreeMap<>(NaturalOrder.OF_NAMES);
        directory
                .search(new Filter("", Set.of(), campaign))
                .forEach(entry -> statuses.put(entry.number(), entry.status()));
        for (Holding holding : approved(null, "")) {
            if (campaign.isEmpty() || campaign.equals(holding.campaign()) || statuses.containsKey(holding.number())) {
                statuses.put(holding.number(), holding.status());
            }
        }
        return statuses;
    }

    private List<Holding> approved(@Nullable Status status, String campaign) {
        return holdings.all(new Holdings.Filter(status, campaign, ""));
    }
}
