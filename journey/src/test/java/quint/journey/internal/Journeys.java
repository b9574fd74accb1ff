package quint.journey.internal;

import java.util.Map;
import quint.effects.PackFiles;
import quint.effects.Packs;

/** Journeys for tests. */
final class Journeys {
  static final Packs PACKS = new Packs();
  static final Journey ABBEY = Journey.read(PACKS, PACKS.load("abbey"));

  private Journeys() {}

  /** The journey of a pack called "mine", which extends a bundled one. */
  static Journey of(String base, String yaml) {
    return Journey.read(
        PACKS,
        PACKS.compile(
            new PackFiles.Layer(
                "mine",
                Map.of(PackFiles.MAIN, "format: 2\nextends: " + base, Journey.FILE, yaml))));
  }

  static Rival rival(String id) {
    return ABBEY.rivals().stream().filter(rival -> rival.id().equals(id)).findAny().orElseThrow();
  }

  static Run begin(long seed) {
    return Run.begin(ABBEY, new RunCode(seed, 0, 0));
  }

  static Run play(Run run, String rival, boolean won) {
    return run.meet(rival(rival)).after(won);
  }
}
