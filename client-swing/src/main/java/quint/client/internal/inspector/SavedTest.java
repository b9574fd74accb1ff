package quint.client.internal.inspector;

import java.nio.file.Path;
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
    app.inBackground(
        "The test was not saved",
        () -> write(app.packs(), app.userFolder().resolve("tests"), inspected, move, expected),
        test ->
            app.push(
                new Dialog(
                        "Saved as a test",
                        (expected ? "Expected: " : "Forbidden: ")
                            + move.text()
                            + ".\n\n"
                            + test.verdict(expected)
                            + " To run it:\n"
                            + test.command())
                    .width(340)
                    .button(
                        "Copy the command",
                        () -> PositionClipboard.copy(app, test.command(), "The command"))
                    .button("Close", () -> {})));
  }

  /** Overwrites nothing. Throws {@link Refusal} if the folder can't be written. */
  static SavedTest write(
      Packs packs, Path folder, InspectedDecision inspected, Move move, boolean expected) {
    String name =
        inspected.explanation().computer().level().id()
            + "-turn-"
            + inspected.explanation().table().turn();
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

  private String verdict(boolean expected) {
    return passes
        ? "It passes today."
        : expected
            ? "It fails until the player makes this move."
            : "It fails until the player stops making this move.";
  }
}
