package quint.cli.internal.inspect;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.ai.Move;
import quint.cli.internal.Failure;
import quint.cli.internal.ForceOption;
import quint.cli.internal.Shell;
import quint.effects.Pack;
import quint.effects.internal.yaml.TextFiles;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.saves.internal.position.PositionReader;
import quint.saves.internal.position.PositionText;
import quint.studio.internal.inspect.Inspection;
import quint.studio.internal.scenario.ScenarioSuite;

/** The options of {@code quint explain} that turn a decision into a scenario. */
final class SaveAsTest {
  @Option(
      names = "--save-test",
      paramLabel = "FILE",
      description = "Add a scenario that expects the move to this file, for quint test to run.")
  private @Nullable Path file;

  @Option(names = "--forbid", description = "Make the test forbid the move.")
  private boolean forbid;

  @Mixin private final ForceOption force = new ForceOption();

  boolean lacksItsFile() {
    return file == null && forbid;
  }

  /** Does nothing unless it was asked for. */
  void write(Pack pack, Inspection inspection, Move move, Shell shell) {
    if (file == null) {
      return;
    }
    if (move.indexes().isEmpty()) {
      throw new Failure("there is nothing to choose in this turn, so nothing to test");
    }
    append(file, inspection.scenario(pack, move, !forbid), force.guard(shell));
    shell.err().text(howToRun(file));
  }

  /** Adds a scenario to a file of them, which need not exist yet. */
  static void append(Path file, String scenario, OutputGuard guard) {
    guard.write(file, FileKind.SCENARIOS, PositionText.readable(earlierScenarios(file) + scenario));
  }

  static String howToRun(Path file) {
    return "Saved as a test. To run it: " + ScenarioSuite.command(file);
  }

  private static String earlierScenarios(Path file) {
    if (!Files.isRegularFile(file) || FileKind.SCENARIOS.wouldDestroy(file)) {
      return "";
    }
    String text =
        TextFiles.read(
            file, PositionReader.MAX_BYTES, "a file of scenarios may have at most 12 MB");
    return text.isBlank() ? "" : text.stripTrailing() + "\n\n";
  }
}
