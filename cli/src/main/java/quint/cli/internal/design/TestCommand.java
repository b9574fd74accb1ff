package quint.cli.internal.design;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.Entrant;
import quint.cli.internal.Failure;
import quint.cli.internal.PackOption;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.effects.internal.words.English;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;

/** Runs scenarios. */
@Command(
    name = "test",
    description = {
      "Runs the scenarios of a pack or a file.",
      "Each gives a position and some answers, and expects a table."
    },
    footer = {
      "  quint test my-pack                   every file in my-pack/tests/",
      "  quint test my-pack --only gardener   the scenarios with that in their name",
      "  quint test odd-move.yaml             one file"
    })
public final class TestCommand extends Subcommand {
  @Parameters(
      paramLabel = "PACK|FILE",
      completionCandidates = PackOption.Bundled.class,
      arity = "1..*",
      description = "A bundled pack's name, a pack's folder, a scenario file or a folder of them.")
  private List<String> targets = List.of();

  @Option(
      names = "--only",
      paramLabel = "TEXT",
      description = "Run only the scenarios with this in their name.")
  private String only = "";

  @Option(
      names = "--ai",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.LevelNames.class,
      description =
          "Who plays the AI scenarios, in place of the player that each names: "
              + SeatKind.CHOICES
              + ".")
  private @Nullable SeatKind ai;

  private int passed;
  private int failed;
  private boolean endsInABlankLine;

  @Override
  protected int run() {
    out().outliveReader();
    Entrant instead = ai == null ? null : entrant(ai, 1);
    List<ScenarioSuite> suites =
        targets.stream()
            .map(target -> ScenarioSuite.find(packs(), target).seating(roster(), instead))
            .toList();
    List<String> unused = new ArrayList<>();
    for (ScenarioSuite suite : suites) {
      suite.run(
          name -> name.toLowerCase(Locale.ROOT).contains(only.toLowerCase(Locale.ROOT)),
          this::print);
      unused.addAll(suite.unusedCards());
    }
    if (passed + failed == 0) {
      throw new Failure("no scenario has \"" + only + "\" in its name");
    }
    if (!endsInABlankLine) {
      out().line(TextLine.EMPTY);
    }
    if (failed > 0) {
      out().line(TextLine.of(failed + " failed, " + passed + " passed.", Style.BAD));
      return FAILED;
    }

    out().line(TextLine.of(English.count(passed, "scenario") + " passed.", Style.GOOD));
    if (only.isEmpty() && !unused.isEmpty()) {
      err().text("No scenario plays these cards yet: " + String.join(", ", unused) + ".");
    }
    return DONE;
  }

  private void print(ScenarioResult result) {
    String place = result.file() + (result.line() > 0 ? ":" + result.line() : "");
    String name = result.name().isEmpty() ? "" : result.name() + "  ";
    endsInABlankLine = !result.passed();
    if (result.passed()) {
      passed++;
      out().line(TextLine.of("ok    ", Style.GOOD).then(name).then(place, Style.FAINT));
    } else {
      failed++;
      out().line(TextLine.of("FAIL  ", Style.BAD).then(name, Style.STRONG).then(place));
      result.failure().forEach(text -> out().line(TextLine.of("      " + text)));
      out().line(TextLine.EMPTY);
    }
  }
}
