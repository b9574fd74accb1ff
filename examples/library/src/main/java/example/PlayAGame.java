package example;

import java.io.IOException;
import java.nio.file.Path;
import quint.ai.Level;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.Saves;

/** Plays a game, tells it, and saves it for {@code quint replay} if a file is named. */
public final class PlayAGame {
  private PlayAGame() {}

  public static void main(String[] args) throws IOException {
    Pack pack = new Packs().load("abbey");
    Transcript start = Transcript.newGame(pack.rules(), 7);
    Transcript game = Match.play(start, Level.CLASSIC.strategy(1), Level.EASY.strategy(2));

    for (Sentence sentence : new Narrator("Classic", "Easy").tell(game.start(), game.events())) {
      System.out.println(sentence.turn() + ". " + sentence.text());
    }
    if (args.length > 0) {
      SavedSeat classic = SavedSeat.computer("classic", 1, 1);
      SavedSeat easy = SavedSeat.computer("easy", 2, 1);
      Saves.write(Path.of(args[0]), new SaveHeader(pack, classic, easy), game);
    }
  }
}
