package quint.bench.fuzz;

import static quint.engine.internal.Internals.INTERNALS;

import quint.bots.internal.BotFault;
import quint.bots.internal.BotReply;
import quint.effects.Pack;
import quint.engine.Game;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveText;

/** Takes each line for a bot's next one in a game. Its answers are played, and its notes saved. */
final class BotFuzzer {
  private static final Pack PACK = Fuzzing.compile(Fuzzing.DUEL);
  private static final Transcript START = Transcript.newGame(PACK.rules(), 1).settled();
  private static final SaveHeader HEADER =
      new SaveHeader(PACK, SavedSeat.human(""), SavedSeat.human(""));

  private BotFuzzer() {}

  static void test(byte[] input) throws InterruptedException {
    Transcript played = START;
    for (String line : Fuzzing.text(input).lines().limit(8).toList()) {
      Game game = played.game();
      try {
        if (game.isWaiting()
            && BotReply.read(line, game.view(game.askedPlayer()), 1)
                instanceof BotReply.Chosen chosen) {
          int at = played.events().size();
          played = played.answered(chosen.index());
          played =
              chosen.note().isPresent() ? INTERNALS.noted(played, at, chosen.note().get()) : played;
        }
      } catch (BotFault refusal) {
        Fuzzing.requireReason(refusal);
      }
    }
    if (!played.notes().isEmpty()) {
      Transcript again =
          new GameFiles(Fuzzing.PACKS)
              .open(Fuzzing.file("game", Fuzzing.bytes(SaveText.of(HEADER, played))))
              .transcript();
      Fuzzing.require(
          again.notes().keySet().equals(played.notes().keySet()), "a save has lost a note");
    }
  }
}
