package quint.bench.fuzz;

import java.util.Map;
import java.util.Objects;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.yaml.Text;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;

/** Loads a pack, and plays a little of it if it is accepted. */
public final class PackFuzzer {
  private static final int ANSWERS = 30;

  private PackFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {

    try {
      Pack pack =
          new Packs()
              .compile(
                  new PackFiles.Layer("fuzz", Map.of(PackFiles.MAIN, Text.decode("fuzz", input))));
      Game game =
          Game.from(
              pack.rules(), pack.rules().components().unpacked(), 1, Horizon.GAME_END, event -> {});
      Dice dice = new Dice(1);
      for (int given = 0; given < ANSWERS && game.isWaiting(); given++) {
        game.answer(dice.below(game.view(game.chooser()).prompt().answers().size()));
      }
    } catch (BadInput | BrokenRules refusal) {
      requireWords(refusal);
    }
  }

  static void requireWords(RuntimeException refusal) {
    if (Objects.toString(refusal.getMessage(), "").isBlank()) {
      throw new IllegalStateException("a refusal gives no reason", refusal);
    }
  }
}
