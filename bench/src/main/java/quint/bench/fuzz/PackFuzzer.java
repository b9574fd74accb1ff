package quint.bench.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.yaml.TextFiles;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Transcript;

/** Loads a pack, and plays a little of it if it is accepted. */
public final class PackFuzzer {
  private static final int ANSWERS = 30;

  private PackFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      play(Transcript.newGame(compile(TextFiles.decode("fuzz", input)).rules(), 1), ANSWERS);
    } catch (BadInput | BrokenRules refusal) {
      requireMessage(refusal);
    }
  }

  static Pack compile(String text) {
    return new Packs().compile(new PackFiles.Layer("fuzz", Map.of(PackFiles.MAIN, text)));
  }

  /** Gives random answers from each chooser's view, and has the rules check what they produced. */
  static Transcript play(Transcript from, int answers) {
    List<Event> events = new ArrayList<>();
    Game game = from.game(Horizon.GAME_END, events::add);
    Dice dice = new Dice(from.seed());
    for (int given = 0; given < answers && game.isWaiting(); given++) {
      game.answer(dice.below(game.view(game.askedPlayer()).prompt().answers().size()));
    }
    return from.upTo(0).followedBy(events);
  }

  static void requireMessage(RuntimeException refusal) {
    if (Objects.toString(refusal.getMessage(), "").isBlank()) {
      throw new IllegalStateException("a refusal gives no reason", refusal);
    }
  }
}
