package dev.candor.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The walls between modules. */
class ArchitectureTest {
    static final List<String> SERVICES = List.of("planner", "author", "critic", "answerer", "sink", "gateway");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.candor");

    @ParameterizedTest
    @FieldSource("SERVICES")
    void nothingDependsOnAService(String service) {
        String inside = "dev.candor." + service + "..";
        assertThat(CLASSES.containPackage("dev.candor." + service)).isTrue();
        noClasses()
                .that()
                .resideOutsideOfPackage(inside)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(inside)
                .check(CLASSES);
    }

    @Test
    void contractsAndTheGuardArePlainJava() {
        noClasses()
                .that()
                .resideInAnyPackage(ours("contract", "message", "text", "yaml", "result", "trail", "guard", "metrics"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "io.smallrye..", "jakarta..", "org.apache.kafka..", "java.sql..")
                .check(CLASSES);
    }

    @Test
    void rolesDoNotKnowKafka() {
        noClasses()
                .that()
                .resideInAnyPackage(ours("planner", "author", "critic", "answerer"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.kafka..", "io.smallrye.reactive..")
                .check(CLASSES);
    }

    @Test
    void whatTalksToAModelNeverReadsASource() {
        noClasses()
                .that()
                .resideInAnyPackage(ours("planner", "author", "model", "critic", "gateway"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.candor.warehouse..", "java.sql..")
                .check(CLASSES);
    }

    private static String[] ours(String... names) {
        return Stream.of(names).map(name -> "dev.candor." + name + "..").toArray(String[]::new);
    }
}
