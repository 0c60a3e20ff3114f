package dev.sheaf.tests;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportsTest {
    /** Lowest first. The empty name is {@code dev.sheaf} itself. */
    private static final List<String> LAYERS = List.of(
            "annotations",
            "errors",
            "memory",
            "type",
            "adapter",
            "column",
            "spi",
            "internal",
            "",
            "bridge",
            "support",
            "parquet",
            "processor");

    private static int layer(JavaClass type) {
        return LAYERS.indexOf(type.getPackageName().replaceFirst("^dev\\.sheaf\\.?(\\w*).*", "$1"));
    }

    @Test
    void packagesImportOneWayOnly() {
        JavaClasses classes = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .withImportOption(location -> !location.contains("/shaded/"))
                .importPackages("dev.sheaf");

        assertThat(classes).hasSizeGreaterThan(300).allSatisfy(type -> {
            assertThat(layer(type)).as(type.getName()).isNotNegative();
            assertThat(type.getDirectDependenciesFromSelf())
                    .noneMatch(use -> layer(use.getTargetClass()) > layer(type));
        });
        slices().matching("dev.sheaf.(**)").should().beFreeOfCycles().check(classes);
    }
}
