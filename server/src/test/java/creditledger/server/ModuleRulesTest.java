package creditledger.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import creditledger.store.Appender;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModuleRulesTest {
    private static final JavaClasses LEDGER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("creditledger");

    @Test
    void importsRunOneWayFromTheServerDownToTheSharedApi() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("server")
                .definedBy("creditledger.server..")
                .layer("features")
                .definedBy("creditledger.regions..", "creditledger.reconciliation..", "creditledger.notifications..")
                .layer("command side")
                .definedBy("creditledger.command..")
                .layer("query side")
                .definedBy("creditledger.query..")
                .layer("platform")
                .definedBy("creditledger.store..", "creditledger.web..", "creditledger.embedded..")
                .layer("shared API")
                .definedBy("creditledger.api..")
                .whereLayer("server")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("features")
                .mayOnlyBeAccessedByLayers("server")
                .whereLayer("command side")
                .mayOnlyBeAccessedByLayers("server", "features")
                .whereLayer("query side")
                .mayOnlyBeAccessedByLayers("server", "features")
                .whereLayer("shared API")
                .mayNotAccessAnyLayer()
                .check(LEDGER);
    }

    @Test
    void noPackagesOrModulesFormACycle() {
        slices().matching("creditledger.(**)").should().beFreeOfCycles().check(LEDGER);
        slices().matching("creditledger.(*)..").should().beFreeOfCycles().check(LEDGER);
    }

    @Test
    void theSharedApiAndTheRulesAreFreeOfSpringAndAxon() {
        for (String model :
                List.of("api", "command.account.rules", "command.account.regions", "command.account.state")) {
            forbid(
                    "creditledger." + model + "..",
                    "org.springframework..",
                    "org.axonframework..",
                    "creditledger.store..",
                    "creditledger.web..");
        }
    }

    @Test
    void theStoreKnowsNothingOfHttpAndTheWebSupportNothingOfTheStore() {
        forbid("creditledger.store..", "creditledger.web..", "jakarta.servlet..", "org.springframework.web..");
        forbid("creditledger.web..", "creditledger.store..", "javax.sql..", "org.springframework.jdbc..");
    }

    @Test
    void theCommandSideNeedsNoJpaAndOnlyTheQuerySideReadsWithIt() {
        forbid("creditledger.command..", "jakarta.persistence..", "org.hibernate.orm..", "org.springframework.orm..");
        forbid("creditledger.server..", "jakarta.persistence..", "org.springframework.orm..");
    }

    @Test
    void theQuerySideNeverAppendsToTheLedger() {
        noClasses()
                .that()
                .resideInAPackage("creditledger.query..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Appender.class)
                .check(LEDGER);
    }

    @Test
    void onlyTheServerKnowsOfCredentialsAndOfTheEmbeddedDatabase() {
        noClasses()
                .that()
                .resideOutsideOfPackages("creditledger.server..", "creditledger.embedded..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework.security..", "creditledger.embedded..")
                .check(LEDGER);
    }

    private static void forbid(String source, String... targets) {
        noClasses()
                .that()
                .resideInAPackage(source)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(targets)
                .check(LEDGER);
    }
}
