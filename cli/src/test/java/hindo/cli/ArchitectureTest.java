package hindo.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses HINDO = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/testing/"))
            .importPackages("hindo");

    @Test
    void coreKnowsNoAwsDatabaseOrTerminal() {
        noClasses()
                .that()
                .resideInAPackage("hindo.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "hindo.run..",
                        "hindo.local..",
                        "hindo.study..",
                        "hindo.aws..",
                        "hindo.cli..",
                        "software.amazon..",
                        "com.amazonaws..",
                        "java.sql..",
                        "org.duckdb..",
                        "picocli..",
                        "me.tongfei..")
                .check(HINDO);
    }

    @Test
    void theWordListKnowsNoAwsOrTerminal() {
        noClasses()
                .that()
                .resideInAnyPackage("hindo.run..", "hindo.local..", "hindo.study..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("hindo.aws..", "hindo.cli..", "software.amazon..", "picocli..", "me.tongfei..")
                .check(HINDO);
    }

    @Test
    void librariesNeverPrintOrExit() {
        noClasses()
                .that()
                .resideInAnyPackage("hindo.core..", "hindo.run..", "hindo.local..", "hindo.study..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(HINDO);
    }

    @Test
    void eachLibraryIsKnownToOneStage() {
        onlyIn("hindo.core.words.sudachi..", "com.worksap..");
        onlyIn("hindo.core.read..", "org.apache.tika..");
        onlyIn("hindo.core.read..", "com.fulcrumgenomics..");
        onlyIn("hindo.local..", "org.duckdb..");
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("hindo.(*).(*)..").should().beFreeOfCycles().check(HINDO);
    }

    private static void onlyIn(String stage, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage(stage)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(HINDO);
    }
}
