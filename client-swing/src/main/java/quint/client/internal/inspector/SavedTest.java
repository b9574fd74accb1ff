package quint.client.internal.inspector;

import java.nio.file.Path;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.client.internal.app.App;
import quint.client.internal.app.PositionClipboard;
import quint.client.internal.ui.Dialog;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;

/**
 * A decision that has been written to a scenario file of its own, and run once.
 *
 * @param passes whether the computer plays as the test wants today
 */
record SavedTest(Path file, boolean passes) {
  /** Writes a test in the user's folder, then says where it is and how to run it. */
  static void offer(App app, InspectedDecision inspected, Move move, boolean expected) {
    Path folder = app.userFolder().resolve("tests");
    app.inBackground(
        "The test was not saved",
        () -> write(app.packs(), folder, inspected, move, expected),
        test -> app.push(test.report(app, move, expected)));
  }

  /** Overwrites nothing. Throws {@link Refusal} if the folder can't be written. */
  static SavedTest write(
      Packs packs, Path folder, InspectedDecision inspected, Move move, boolean expected) {
    Explanation explanation = inspected.explanation();
    String name = explanation.computer().level().id() + "-turn-" + explanation.table().turn();
    Path file =
        OutputGuard.writeNew(
            folder.resolve(name + ".yaml"),
            inspected.inspection().scenario(inspected.recording().pack(), move, expected));
    return new SavedTest(
        file,
        ScenarioSuite.find(packs, file.toString()).run().stream().allMatch(ScenarioResult::passed));
  }

  String command() {
    return ScenarioSuite.command(file.toAbsolutePath());
  }

  private Dialog report(App app, Move move, boolean expected) {
    String wanted = (expected ? "Expected: " : "Forbidden: ") + move.text() + ".\n\n";
    String until = expected ? "makes this move." : "stops making this move.";
    String verdict = passes ? "It passes today." : "It fails until the player " + until;
    return new Dialog("Saved as a test", wanted + verdict + " To run it:\n" + command())
        .width(340)
        .button("Copy the command", () -> PositionClipboard.copy(app, command(), "The command"))
        .button("Close", () -> {});
  }
}
