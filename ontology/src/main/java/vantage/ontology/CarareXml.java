package vantage.ontology;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import vantage.ontology.Particulars.Maker;
import vantage.ontology.Particulars.Position;
import vantage.ontology.Particulars.Words;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.terms.Period;
import vantage.ontology.terms.Rights;
import vantage.ontology.text.XmlWriter;

/** Writes a CARARE 2.0.6 record, which is plain XML and not RDF. Its ids are the IRIs of the provenance graph. */
final class CarareXml {
    private final XmlWriter xml;
    private final CarareParts parts;
    private final Digitisation account;
    private final ObjectDescription object;
    private final Particulars particulars;
    private final Addresses addresses;
    private final List<Words> names;

    private CarareXml(XmlWriter xml, Digitisation account, Addresses addresses) {
        this.xml = xml;
        this.account = account;
        this.object = account.object();
        this.parts = new CarareParts(xml, object.institution());
        this.particulars = new Particulars(object);
        this.addresses = addresses;
        // The schema demands a name.
        List<Words> titles = particulars.texts(Field.TITLE);
        this.names = titles.isEmpty()
                ? List.of(new Words(requireNonNullElse(object.id(), ""), object.language(), List.of()))
                : titles;
    }

    static String of(Digitisation account, Addresses addresses) {
        return XmlWriter.document(xml -> new CarareXml(xml, account, addresses).write());
    }

    private void write() throws XMLStreamException {
        xml.open("carareWrap", "xmlns", "http://www.carare.eu/carareSchema");
        xml.open("carare", "id", addresses.object());
        writeAsset();
        for (DigitalFile model : account.models()) {
            writeModel(model);
        }
        new CarareActivities(parts, account, addresses).write();
        xml.close();
        xml.close();
    }

    private void writeAsset() throws XMLStreamException {
        xml.open("heritageAssetIdentification");
        parts.identity(addresses.object(), names, requireNonNullElse(object.id(), addresses.object()));
        parts.words("description", particulars.texts(Field.DESCRIPTION));
        xml.text("generalType", "3D");
        for (Maker maker : particulars.makers()) {
            parts.actor(maker.name(), "maker", maker.life());
        }
        writeCharacters();
        writePlace();
        xml.text("repositoryLocation", object.institution());
        writeRights(object.get(Field.OBJECT_RIGHTS), null);
        for (DigitalFile model : account.models()) {
            xml.text("hasRepresentation", addresses.of(model));
        }
        xml.text("wasDigitizedBy", addresses.digitisation());
        xml.close();
    }

    private void writeCharacters() throws XMLStreamException {
        xml.open("characters");
        for (Field field : List.of(Field.TYPE, Field.SUBJECT)) {
            for (Words term : particulars.terms(field)) {
                parts.term("heritageAssetType", term);
            }
        }
        if (object.get(Field.DATE) != null) {
            Period period = particulars.period().orElse(null);
            xml.open("temporal");
            if (period != null) {
                parts.timeSpan(period.begin(), period.end());
            }
            parts.words("displayDate", particulars.texts(Field.DATE));
            xml.close();
        }
        parts.words("materials", particulars.terms(Field.MATERIAL));
        if (object.get(Field.DIMENSIONS) != null) {
            xml.open("dimensions");
            parts.words("extent", particulars.texts(Field.DIMENSIONS));
            xml.close();
        }
        xml.close();
    }

    private void writePlace() throws XMLStreamException {
        if (object.get(Field.PLACE) == null) {
            return;
        }
        xml.open("spatial");
        xml.open("locationSet");
        parts.words("namedLocation", particulars.texts(Field.PLACE));
        xml.close();
        Position position = particulars.position().orElse(null);
        if (position != null) {
            xml.open("geometry");
            xml.text("spatialReferenceSystem", "WGS84");
            xml.open("quickpoint");
            xml.text("x", position.longitude());
            xml.text("y", position.latitude());
            xml.close();
            xml.close();
        }
        xml.close();
    }

    private void writeModel(DigitalFile model) throws XMLStreamException {
        xml.open("digitalResource");
        parts.identity(addresses.of(model), names, model.name());
        parts.english(
                "description",
                model.role().explanation() + ". " + account.surface().note());
        xml.text("type", "3D");
        xml.text("format", model.mediaType());
        parts.english(
                "extent", (model.triangles() > 0 ? model.triangles() + " triangles, " : "") + model.bytes() + " bytes");
        xml.text("link", addresses.link(model));
        // The schema demands a thumbnail. With no web address, its name finds it beside this record.
        String thumbnail = account.deliveredAs(Role.THUMBNAIL)
                .map(file -> requireNonNullElse(addresses.link(file), file.name()))
                .orElse("");
        xml.text("object", thumbnail);
        xml.text("isShownAt", addresses.page());
        writeRights(object.rights(), object.get(Field.CREDIT));
        xml.text("isRepresentationOf", addresses.object());
        if (model.role() != Role.MASTER) {
            xml.text(
                    "isDerivativeOf",
                    account.deliveredAs(Role.MASTER).map(addresses::of).orElse(null));
        }
        xml.close();
    }

    private void writeRights(@Nullable String statement, @Nullable String credit) throws XMLStreamException {
        if (statement != null) {
            xml.open("rights");
            xml.text("copyrightCreditLine", credit);
            xml.text("licence", statement);
            xml.text("europeanaRights", Rights.of(statement).map(Rights::title).orElse(null));
            xml.close();
        }
    }
}
