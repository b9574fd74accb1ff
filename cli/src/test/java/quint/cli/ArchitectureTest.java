package quint.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Audience;
import quint.engine.Match;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Seat;
import quint.engine.Winner;
import quint.saves.internal.SaveWriter;

/** Holds the module table and the package order of docs/architecture.md. */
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
    "art,     engine effects",
    "bots,    engine effects saves ai",
    "net,     engine effects saves",
    "puzzles, engine effects saves ai",
    "journey, engine effects saves ai bots",
    "presenter, engine effects saves ai bots net puzzles journey",
    "web,     engine effects saves ai bots art net presenter",
    "studio,  engine effects saves ai art bots puzzles journey",
    "client,  engine effects saves ai bots art net puzzles journey presenter web studio",
    "cli,     engine effects saves ai bots art net puzzles journey presenter web studio client"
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

  /**
   * A package may use only those to the left of a {@code <} before it. "." is a module's own {@code
   * internal} package. Its API is left out, since that wraps the rest and holds its values.
   */
  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource({
    "engine,    program < .",
    "effects,   yaml words < zip < expression sheet < script < steps.choices < steps.flow < steps.acts"
        + " < steps < . < files",
    "saves,     position < .",
    "ai,        judgement reasons < .",
    "art,       pixel < .",
    "net,       protocol < discovery lockstep < transport < .",
    "puzzles,   . < modes",
    "presenter, view < .",
    "web,       look wire < http room < .",
    "studio,    balance pdf reference scenario < card < booklet check inspect print starter"
        + " < export",
    "client,    sound < ui < app table < recording < decks game inspector"
        + " < editor files journey lan puzzle rules timeline title < studio < .",
    "cli,       . < drawing < balance design inspect < play < journey lan puzzles"
  })
  void aModulesPackagesKeepTheirOrder(String module, String order) {
    String root = "quint." + module + ".internal";
    Map<String, Integer> ranks = new HashMap<>();
    List<String> layers = List.of(order.split(" < ", -1));
    for (String layer : layers) {
      for (String name : layer.split(" ", -1)) {
        ranks.put(name.equals(".") ? root : root + "." + name, layers.indexOf(layer));
      }
    }
    classes()
        .that()
        .resideInAPackage(root + "..")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .resideInAnyPackage(ranks.keySet().toArray(String[]::new))
        .check(PRODUCT);
    ranks.forEach(
        (name, rank) ->
            noClasses()
                .that()
                .resideInAPackage(name)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                    ranks.keySet().stream()
                        .filter(other -> !other.equals(name) && ranks.get(other) >= rank)
                        .toArray(String[]::new))
                .check(PRODUCT));
  }

  /** Only the compiler needs more, to wrap what it has made in the public classes. */
  @Test
  void stepsReachTheInterpreterOnlyThroughTheirContext() {
    noClasses()
        .that()
        .resideInAPackage("quint.effects..")
        .and()
        .doNotHaveSimpleName("PackCompiler")
        .and()
        .doNotHaveSimpleName("PackInternals")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("quint.engine.internal")
        .check(PRODUCT);
  }

  /** These serve programs that are written for two players, and would fail at any other table. */
  @Test
  void nothingInternalUsesTheTypesForTwoPlayers() {
    noClasses()
        .that()
        .resideInAPackage("quint..internal..")
        .and()
        .doNotHaveSimpleName("PluginCall")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Player.class, Winner.class, Audience.class)
        .orShould()
        .callMethod(Place.class, "zone")
        .check(PRODUCT);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            PRODUCT.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void noFrontEndRunsAMatchOrSeatsAPlayer() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("web client cli"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Match.class, Seat.class, SaveWriter.class)
        .check(PRODUCT);
  }

  @Test
  void whatAFrontEndIsGivenIsPlainValues() {
    noClasses()
        .that()
        .resideInAPackage("quint.presenter.internal.view")
        .should()
        .dependOnClassesThat(
            resideInAPackage("quint..")
                .and(
                    DescribedPredicate.describe(
                        "hold state",
                        type ->
                            !type.isRecord()
                                && !type.isEnum()
                                && !type.isInterface()
                                && !type.isArray())))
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
    "java.awt,       art web studio client cli",
    "io.netty,       net web",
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
