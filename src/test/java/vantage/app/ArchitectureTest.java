package vantage.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table of modules: what each may use, and the technology that it alone may touch. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            // Drools compiles the parts of each rule into packages such as P0A, which point back at the rule.
            .withImportOption(location -> !location.matches(Pattern.compile(".*/vantage/rules/.*/P[0-9A-F]{2}/.*")))
            .importPackages("vantage");

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({"engine, engine", "sensor, engine", "rules, rules", "ontology, ontology", "processes, processes"})
    void aModuleUsesOnlyWhatItMay(String module, String used) {
        classes()
                .that()
                .resideInAPackage("vantage." + module + "..")
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideOutsideOfPackage("vantage..")
                        .or(JavaClass.Predicates.resideInAnyPackage(
                                "vantage." + module + "..", "vantage." + used + "..")))
                .check(PRODUCT);
    }

    @ParameterizedTest(name = "only {0} touches {1}")
    @CsvSource({
        "engine, org.ejml",
        "sensor, de.javagl",
        "sensor, javax.imageio",
        "rules, org.drools",
        "rules, org.kie",
        "ontology, org.apache.jena",
        "processes, org.camunda",
        "app, org.springframework.boot",
        "app, org.springframework.context",
        "app, org.springframework.jdbc",
        "app, org.flywaydb",
        "app.cli, picocli"
    })
    void aTechnologyHasOneOwner(String owner, String technology) {
        noClasses()
                .that()
                .resideOutsideOfPackage("vantage." + owner + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(technology + "..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheApplicationAndTheProcessesKnowSpring() {
        noClasses()
                .that()
                .resideOutsideOfPackages("vantage.app..", "vantage.processes..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(PRODUCT);
    }

    @Test
    void theEngineOpensNoFiles() {
        noClasses()
                .that()
                .resideInAPackage("vantage.engine..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.(RandomAccess)?File.*")
                .check(PRODUCT);
    }

    @Test
    void noCamundaTypeLeaksOut() {
        assertThat(PRODUCT.that(JavaClass.Predicates.resideInAPackage("vantage.processes..")).stream()
                        .flatMap(type -> type.getCodeUnits().stream())
                        .filter(unit -> unit.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaCodeUnit::getAllInvolvedRawTypes)
                        .flatMap(types -> types.stream().map(JavaClass::getName)))
                .contains("vantage.processes.Standing")
                .noneMatch(name -> name.startsWith("org.camunda"));
    }

    @Test
    void whoeverReadsAStandardPolicyLaysTheHousePolicyOverIt() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !type.getSimpleName().matches("\\w+Policy|Standards"))
                        .flatMap(type -> type.getFieldAccessesFromSelf().stream())
                        .filter(read -> read.getTarget().getFullName().endsWith("Policy.STANDARD")))
                .isNotEmpty()
                .allMatch(read -> read.getOrigin().getMethodCallsFromSelf().stream()
                        .anyMatch(call -> call.getTarget().getFullName().contains("HousePolicy.over(")));
    }

    @Test
    void onlyCampaignsUseTheirTablesAndTheirRoll() {
        classes()
                .that()
                .haveNameMatching("vantage\\.app\\.campaign\\..*(Table|Roll)")
                .should()
                .onlyHaveDependentClassesThat()
                .haveNameMatching("vantage\\.app\\.campaign\\.(?!web\\.).*")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("vantage.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "InspectCommand",
        "CompareCommand",
        "StationCommand",
        "RegisterCommand",
        "LibraryCommand",
        "SearchCommand",
        "ValidateCommand"
    })
    void quickCommandsReachNoSpringProcessEngineOrDatabase(String command) {
        noClasses()
                .that()
                .haveSimpleName(command)
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "vantage.processes..", "org.flywaydb..", "com.zaxxer..")
                .check(PRODUCT);
    }
}
