package vantage.ontology;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Intervention;
import vantage.ontology.rdf.Subject;

/** States who or what did the work, when, and what they decided. */
record WorkGraph(Subject digitisation, Addresses addresses) {
    /** Only what is known is said: a bare scan does not tell when, with what or by whom it was taken. */
    void addFieldwork(Subject scanning, Fieldwork known) {
        known.method()
                .ifPresent(method -> ObjectGraph.addTerm(
                        scanning,
                        "crm:P32_used_general_technique",
                        "crm:E55_Type",
                        scanning.iri() + "-method",
                        method));
        known.device()
                .ifPresent(device -> scanning.linked("crmdig:L12_happened_on_device", scanning.iri() + "-device")
                        .is("crmdig:D8_Digital_Device")
                        .label(device));
        addPerson(scanning, known.operator().orElse(null));
        addTime(
                scanning,
                "Scanning",
                known.witnessed().start(),
                known.witnessed().end());
        known.day().ifPresent(day -> timeSpan(scanning, "Scanning").day("crm:P82_at_some_time_within", day));
    }

    void addTime(Subject event, String name, @Nullable Instant start, @Nullable Instant end) {
        if (start != null) {
            Subject span = timeSpan(event, name).time("crm:P82a_begin_of_the_begin", start);
            if (end != null) {
                span.time("crm:P82b_end_of_the_end", end);
            }
        }
    }

    void addSoftware(Subject step, @Nullable String name) {
        if (name != null) {
            step.linked(
                            "crmdig:L23_used_software_or_firmware",
                            addresses.ofDigitisation("software-" + Addresses.segment(name)))
                    .is("crmdig:D14_Software")
                    .label(name);
        }
    }

    void addDecisions(Subject step, List<Decision> decisions) {
        for (int index = 0; index < decisions.size(); index++) {
            Decision made = decisions.get(index);
            Subject decision = step.linked("crm:P9_consists_of", step.iri() + "-decision-" + (index + 1))
                    .is("v:Decision")
                    .is("crm:E7_Activity")
                    .label(made.rule())
                    .text("v:outcome", made.outcome())
                    .text("v:reason", made.reason())
                    .text("v:confidential", made.confidential());
            decision.linked(
                            "crm:P33_used_specific_technique",
                            addresses.ofDigitisation("rule-" + Addresses.segment(made.rule())))
                    .is("crm:E29_Design_or_Procedure")
                    .label(made.rule());
            addPerson(decision, made.person());
        }
    }

    void addInterventions(List<Intervention> interventions) {
        for (int index = 0; index < interventions.size(); index++) {
            Intervention done = interventions.get(index);
            Subject work = digitisation
                    .linked("crm:P9_consists_of", addresses.ofDigitisation("intervention-" + (index + 1)))
                    .label(done.title())
                    .term("crm:P2_has_type", Ontology.term("stage", done.stage()))
                    .text("crm:P3_has_note", done.what(), "en");
            addTime(work, done.title(), done.at(), done.at());
            if (done.kind() == Intervention.Kind.CORRECTION) {
                addPerson(work.is("v:Correction").is("crm:E7_Activity"), done.agent());
            } else {
                addSoftware(work.is("v:OutsideStep").is("crmdig:D10_Software_Execution"), done.agent());
            }
        }
    }

    /** Each activity has a node of its own, since two people who are not named must not be taken for one. */
    private static void addPerson(Subject activity, @Nullable String name) {
        if (name != null) {
            activity.linked("crm:P14_carried_out_by", activity.iri() + "-person")
                    .is("crm:E21_Person")
                    .label(name);
        }
    }

    private static Subject timeSpan(Subject event, String name) {
        return event.linked("crm:P4_has_time-span", event.iri() + "-time")
                .is("crm:E52_Time-Span")
                .label("Time of " + name);
    }
}
