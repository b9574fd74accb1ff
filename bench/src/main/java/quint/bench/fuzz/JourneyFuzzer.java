package quint.bench.fuzz;

import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyProgress;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;

/** Reads a {@code journey.yaml}, and goes on a run to its end, playing a little of each game. */
final class JourneyFuzzer {
  private JourneyFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.read(() -> read(Fuzzing.text(input)))
        .ifPresent(
            journey ->
                finish(
                    Run.begin(
                        journey,
                        new RunCode(1, journey.ranks().size() - 1, journey.unlocks().size())),
                    JourneyProgress.NONE));
  }

  static Journey read(String text) {
    return Journey.read(Fuzzing.PACKS, Fuzzing.compile(Fuzzing.DUEL, Journey.FILE, text));
  }

  /** Wins most games, and takes any reward. */
  static void finish(Run from, JourneyProgress before) {
    Dice dice = new Dice(from.code().seed());
    JourneyProgress progress = before;
    Run run = from;
    while (!run.isOver()) {
      if (run.step() == Run.Step.MAP) {
        Rival rival = run.open().get(dice.below(run.open().size()));
        run.greeting(rival);
        run = run.meet(rival);
      } else if (run.step() == Run.Step.REWARD) {
        run = run.take(run.rewards().get(dice.below(run.rewards().size())));
      } else {
        play(run);
        run = run.after(dice.below(4) > 0);
        run.parting();
        progress = progress.withLastGameOf(run);
      }
    }
    progress.newsSince(before, run.journey());
  }

  /** A run that was accepted must not be stopped later, unless a script can't go on. */
  private static void play(Run run) {
    try {
      Fuzzing.play(run.fight().start(), 8);
    } catch (BrokenRules refusal) {
      Fuzzing.requireReason(refusal);
    }
  }
}
