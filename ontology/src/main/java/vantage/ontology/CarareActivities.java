package vantage.ontology;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import vantage.ontology.Particulars.Words;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.SourceScan;
import vantage.ontology.text.Text;
import vantage.ontology.text.XmlWriter;

/** Writes CARARE's paradata: one activity for the whole digitisation with its steps, and one for the scanning. */
final class CarareActivities {
    private final XmlWriter xml;
    private final CarareParts parts;
    private final Digitisation account;
    private final Addresses addresses;

    CarareActivities(CarareParts parts, Digitisation account, Addresses addresses) {
        this.xml = parts.xml();
        this.parts = parts;
        this.account = account;
        this.addresses = addresses;
    }

    void write() throws XMLStreamException {
        writeDigitisation();
        writeScanning(Fieldwork.of(account));
    }

    private void writeDigitisation() throws XMLStreamException {
        open(addresses.digitisation(), "3D digitisation");
        parts.english("hasGeneralPurpose", account.object().purpose());
        for (CompletedStep step : account.steps()) {
            writeStep(step);
        }
        for (Intervention work : account.interventions()) {
            writeIntervention(work);
        }
        xml.text("hasPart", addresses.scanning());
        for (DigitalFile model : account.models()) {
            xml.text("hasCreated", addresses.of(model));
        }
        xml.text("dcRelation", addresses.paradata());
        xml.close();
    }

    private void writeScanning(Fieldwork known) throws XMLStreamException {
        open(addresses.scanning(), "Scanning");
        for (SourceScan scan : account.scans()) {
            if (!scan.used()) {
                parts.english("description", scan.file().name() + " was left out. " + scan.leftOutBecause());
            }
        }
        if (known.method().isPresent()) {
            parts.term("eventType", known.method().get());
        }
        if (known.operator().isPresent()) {
            parts.actor(known.operator().get(), "operator", null);
        }
        String day = known.day().map(LocalDate::toString).orElse(null);
        xml.open("consistsOf");
        parts.english("hadSpecificPurpose", "Scanning");
        xml.text("startDate", day == null ? time(known.witnessed().start()) : day);
        xml.text("endDate", day == null ? time(known.witnessed().end()) : day);
        parts.words("techniques", known.method().stream().toList());
        xml.text("equipment", known.device().orElse(null));
        xml.close();
        xml.text("isPartOf", addresses.digitisation());
        xml.close();
    }

    private void writeStep(CompletedStep step) throws XMLStreamException {
        xml.open("consistsOf");
        parts.english("hadSpecificPurpose", step.stage().title());
        xml.text("startDate", time(step.start()));
        xml.text("endDate", time(step.end()));
        for (Decision decision : step.decisions()) {
            parts.english("methods", decision.outcome() + ": " + decision.fullReason());
        }
        xml.text("equipment", step.software());
        xml.close();
    }

    private void writeIntervention(Intervention work) throws XMLStreamException {
        boolean byPerson = work.kind() == Intervention.Kind.CORRECTION;
        xml.open("consistsOf");
        parts.english("hadSpecificPurpose", work.title());
        xml.text("startDate", time(work.at()));
        parts.english("methods", work.what() + (byPerson && work.agent() != null ? " By: " + work.agent() : ""));
        xml.text("equipment", byPerson ? null : work.agent());
        xml.close();
    }

    private void open(String id, String name) throws XMLStreamException {
        xml.open("activity");
        parts.identity(id, List.of(new Words(name, "en", List.of())), id);
    }

    private static @Nullable String time(@Nullable Instant instant) {
        return instant == null ? null : Text.time(instant);
    }
}
