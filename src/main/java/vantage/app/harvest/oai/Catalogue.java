package vantage.app.harvest.oai;

import io.gdcc.xoai.dataprovider.exceptions.handler.IdDoesNotExistException;
import io.gdcc.xoai.dataprovider.filter.ScopedFilter;
import io.gdcc.xoai.dataprovider.model.Item;
import io.gdcc.xoai.dataprovider.model.ItemIdentifier;
import io.gdcc.xoai.dataprovider.model.MetadataFormat;
import io.gdcc.xoai.dataprovider.model.Set;
import io.gdcc.xoai.dataprovider.repository.ItemRepository;
import io.gdcc.xoai.dataprovider.repository.ResultsPage;
import io.gdcc.xoai.dataprovider.repository.SetRepository;
import io.gdcc.xoai.model.oaipmh.ResumptionToken;
import io.gdcc.xoai.model.oaipmh.results.record.Metadata;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.publication.Entry;
import vantage.app.publication.Publications;
import vantage.app.publication.Selection;
import vantage.ontology.text.Text;

/** What is published, as the library's items and sets. A set is a campaign. One serves one request. */
final class Catalogue implements ItemRepository, SetRepository {
    /** It names no host, so that an identifier outlasts a change of address. */
    private static final String SCHEME = "oai:vantage:";

    private final Publications publications;
    private final Bookmark bookmark;

    /** {@code xml} is null for a deleted record, and where only the header is wanted. */
    private record Listed(
            Entry entry, boolean deleted, @Nullable String xml) implements Item {
        @Override
        public String getIdentifier() {
            return SCHEME + entry.key();
        }

        @Override
        public Instant getDatestamp() {
            return entry.datestamp();
        }

        @Override
        public List<Set> getSets() {
            return Stream.ofNullable(entry.campaign()).map(Catalogue::setOf).toList();
        }

        @Override
        public boolean isDeleted() {
            return deleted;
        }

        @Override
        public Metadata getMetadata() {
            return Metadata.copyFromStream(
                    new ByteArrayInputStream(Objects.requireNonNull(xml).getBytes(StandardCharsets.UTF_8)));
        }
    }

    Catalogue(Publications publications, Bookmark bookmark) {
        this.publications = publications;
        this.bookmark = bookmark;
    }

    @Override
    public ItemIdentifier getItemIdentifier(String identifier) throws IdDoesNotExistException {
        return headerOf(entryOf(identifier));
    }

    @Override
    public Item getItem(String identifier, MetadataFormat format) throws IdDoesNotExistException {
        return recordOf(entryOf(identifier), format);
    }

    @Override
    public ResultsPage<ItemIdentifier> getItemIdentifiers(
            List<ScopedFilter> unused, MetadataFormat format, int most, ResumptionToken.Value asked) {
        return page(asked, most, Catalogue::headerOf);
    }

    @Override
    public ResultsPage<Item> getItems(
            List<ScopedFilter> unused, MetadataFormat format, int most, ResumptionToken.Value asked) {
        return page(asked, most, entry -> recordOf(entry, format));
    }

    @Override
    public boolean supportSets() {
        return !getSets().isEmpty();
    }

    @Override
    public List<Set> getSets() {
        return publications.campaigns().stream().map(Catalogue::setOf).toList();
    }

    /** A set that does not exist simply matches no record. */
    @Override
    public boolean exists(String spec) {
        return true;
    }

    private <T> ResultsPage<T> page(ResumptionToken.Value asked, int most, Function<Entry, T> itemOf) {
        String campaign = asked.hasSetSpec() ? Sets.campaignOf(asked.getSetSpec()) : null;
        var selection = new Selection(asked.getFrom(), asked.getUntil(), campaign);
        List<Entry> entries = publications.page(selection, bookmark.lastKey(), most + 1);
        if (entries.isEmpty()) {
            return new ResultsPage<>(asked, false, List.of(), 0);
        }
        List<Entry> sent = entries.subList(0, Math.min(most, entries.size()));
        bookmark.moveTo(sent.get(sent.size() - 1).key());
        long total = Math.max(publications.count(selection), asked.getOffset() + entries.size());
        return new ResultsPage<>(
                asked, entries.size() > most, sent.stream().map(itemOf).toList(), (int)
                        Math.min(total, Integer.MAX_VALUE));
    }

    private Entry entryOf(String identifier) throws IdDoesNotExistException {
        return Optional.of(identifier)
                .filter(given -> given.startsWith(SCHEME))
                .flatMap(given -> publications.find(given.substring(SCHEME.length())))
                .orElseThrow(() -> new IdDoesNotExistException("This repository has no record with that identifier."));
    }

    private static Listed headerOf(Entry entry) {
        return new Listed(entry, entry.deleted(), null);
    }

    /** An object that was withdrawn since it was listed has no record, and is told as deleted. */
    private Listed recordOf(Entry entry, MetadataFormat format) {
        Optional<String> xml =
                entry.deleted() ? Optional.empty() : publications.record(entry.key(), Prefix.formatOf(format));
        return new Listed(entry, xml.isEmpty(), xml.orElse(null));
    }

    private static Set setOf(String campaign) {
        return Set.set(Sets.specOf(campaign)).withName(Text.legal(campaign));
    }
}
