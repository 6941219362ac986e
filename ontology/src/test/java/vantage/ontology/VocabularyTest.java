package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.Property;
import org.apache.jena.rdf.model.RDFNode;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.Statement;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.XSD;
import org.junit.jupiter.api.Test;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Stage;
import vantage.ontology.account.Surface;

class VocabularyTest {
    private final Model paradata = Samples.graph(Samples.served(Samples.full(), Disclosure.ARCHIVE), Role.PARADATA);

    @Test
    void everyTermOfOursOrOfTheCrmIsDefined() {
        Model definitions = definitions();
        assertThat(paradata.listStatements().toList().stream()
                        .flatMap(said -> Stream.of(said.getPredicate(), said.getObject()))
                        .filter(VocabularyTest::isOursOrCrm)
                        .distinct())
                .hasSizeGreaterThan(60)
                .allMatch(term -> definitions.contains(term.asResource(), null));
    }

    @Test
    void everyStatementFitsTheDomainAndRangeOfItsProperty() {
        Model known = definitions().add(paradata);
        for (Statement said : paradata.listStatements().toList()) {
            if (isOursOrCrm(said.getPredicate())) {
                assertThat(classesOf(said.getSubject(), known))
                        .as("domain in %s", said)
                        .isNotEmpty()
                        .containsAll(values(known, said.getPredicate(), RDFS.domain));
                assertThat(classesOf(said.getObject(), known))
                        .as("range in %s", said)
                        .containsAll(values(known, said.getPredicate(), RDFS.range));
            }
        }
    }

    @Test
    void everyStageRoleAndUnitHasATerm() {
        Stream<String> terms = Stream.of(
                        Arrays.stream(Stage.values()).map(stage -> "v:stage-" + stage),
                        Arrays.stream(Role.values()).map(role -> "v:role-" + role),
                        Arrays.stream(Surface.Filling.values()).map(filling -> "v:filling-" + filling),
                        Arrays.stream(Figure.Unit.values()).map(unit -> "v:unit-" + unit))
                .flatMap(names -> names)
                .map(name -> paradata.expandPrefix(name.toLowerCase(Locale.ROOT).replace('_', '-')));
        assertThat(terms).allMatch(term -> paradata.getResource(term).hasProperty(RDF.type));
    }

    private static Model definitions() {
        return Schemas.rdf("crm/cidoc_crm_v7.1.3.rdf")
                .add(Schemas.rdf("crm/CRMdig_v5.0.rdf"))
                .add(Schemas.rdf("crm/CRMsci_v3.2.rdf"))
                .add(Ontology.get().vocabulary());
    }

    private static boolean isOursOrCrm(RDFNode node) {
        return node.isURIResource() && node.toString().matches("(urn:vantage:term:|http://www.cidoc-crm.org/).*");
    }

    private static Set<RDFNode> classesOf(RDFNode node, Model known) {
        Set<RDFNode> classes = new HashSet<>();
        if (node.isLiteral()) {
            classes.add(RDFS.Literal);
            classes.add(known.getResource(node.asLiteral().getDatatypeURI()));
            if (classes.contains(XSD.integer)) {
                classes.add(XSD.decimal);
            }
            return classes;
        }
        Set<RDFNode> added = values(known, node.asResource(), RDF.type);
        while (classes.addAll(added)) {
            classes.forEach(type -> added.addAll(values(known, type.asResource(), RDFS.subClassOf)));
        }
        return classes;
    }

    private static Set<RDFNode> values(Model model, Resource subject, Property property) {
        return model.listObjectsOfProperty(subject, property).toSet();
    }
}
