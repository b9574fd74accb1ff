package quint.bench.fuzz;

import quint.journey.internal.Journey;
import quint.journey.internal.JourneyFolder;
import quint.journey.internal.JourneyProgress;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;

/** Reads one text as a saved run and as the progress beside it, and goes on to the run's end. */
final class RunFuzzer {
  private static final Journey JOURNEY =
      JourneyFuzzer.read(
          """
          deck: [3 Ram, 2 Sling]
          prizes: [owl]
          unlocks: [{wins: 2, cards: [sling]}]
          ranks: [{name: Low}, {name: High}]
          map: {gate: {rivals: [ann, bo]}, hall: {rivals: [cy]}, top: {rivals: [di]}}
          rivals: {ann: {}, bo: {}, cy: {}, di: {}}
          relics: {bell: {triggers: {when: turn-ends, do: draw}}}
          """);

  private RunFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.file("journeys/fuzz/run.yaml", input);
    Fuzzing.file("journeys/fuzz/progress.yaml", input);
    JourneyFolder folder = new JourneyFolder(Fuzzing.SCRATCH, JOURNEY, warning -> {});
    JourneyProgress progress = folder.readProgress();
    JourneyFuzzer.finish(
        folder
            .readRun()
            .orElseGet(
                () ->
                    Run.begin(
                        JOURNEY,
                        new RunCode(1, progress.rank(), JOURNEY.unlocked(progress.wins())))),
        progress);
  }
}
