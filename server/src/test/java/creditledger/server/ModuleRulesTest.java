package creditledger.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import creditledger.store.Appender;
import org.junit.jupiter.api.Test;

class ModuleRulesTest {
    private static final JavaClasses LEDGER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("creditledger");

    @Test
    void theTwoSidesKnowNothingOfEachOther() {
        forbid("creditledger.command..", "creditledger.query..");
        forbid("creditledger.query..", "creditledger.command..");
    }

    @Test
    void theSharedApiIsFreeOfSpringAndOfTheOtherModules() {
        forbid(
                "creditledger.api..",
                "org.springframework..",
                "creditledger.store..",
                "creditledger.web..",
                "creditledger.command..",
                "creditledger.query..");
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
