package quint.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the module table of docs/architecture.md. */
class ArchitectureTest {
  private static final String TESTS =
      ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();
  static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains(TESTS) && !location.contains("/bench/"))
          .importPackages("quint");

  @ParameterizedTest(name = "{0} may use {1}")
  @CsvSource({
    "engine,  engine",
    "effects, engine",
    "saves,   engine effects",
    "ai,      engine",
    "net,     engine effects saves",
    "puzzles, engine effects saves ai",
    "presenter, engine effects saves ai net puzzles",
    "studio,  engine effects saves ai puzzles",
    "client,  engine effects saves ai net puzzles presenter studio",
    "cli,     engine effects saves ai net puzzles presenter studio client"
  })
  void aModuleUsesOnlyThoseThatItMay(String module, String allowed) {
    noClasses()
        .that()
        .resideInAPackage("quint." + module + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("quint..")
                .and(DescribedPredicate.not(resideInAnyPackage(packages(module + " " + allowed)))))
        .check(PRODUCT);
  }

  @Test
  void theEngineNeedsNothingButTheJdk() {
    classes()
        .that()
        .resideInAPackage("quint.engine..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("quint.engine..", "java..", "org.jspecify..")
        .check(PRODUCT);
  }

  @ParameterizedTest(name = "{0} is only in {1}")
  @CsvSource({
    "javax.swing,    client",
    "java.awt,       studio client cli",
    "io.netty,       net",
    "picocli,        cli",
    "ch.qos.logback, cli"
  })
  void aHeavyLibraryStaysInItsModules(String library, String modules) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(modules))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PRODUCT);
  }

  private static String[] packages(String modules) {
    return Stream.of(modules.split(" +"))
        .map(name -> "quint." + name + "..")
        .toArray(String[]::new);
  }
}
