package quint.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.engine.BrokenRules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.saves.Positions;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/**
 * Opens a position or a save; the first inputs decide which is explored. What opens must also play
 * on, and come back the same from the position that is written for it.
 */
public final class GameFileFuzzer {
  private static final int ANSWERS = 5;
  private static final Packs PACKS = new Packs();

  private GameFileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    GameFile opened;
    Transcript game;
    try {
      opened = new GameFiles(PACKS).salvage(Files.write(Path.of("input"), input));
      game = PackFuzzer.play(opened.secretTranscript(), ANSWERS);
    } catch (BadInput | BrokenRules refusal) {
      PackFuzzer.requireMessage(refusal);
      return;
    }
    String position = Positions.write(opened.pack(), game);
    Table again =
        new Positions(PACKS).parse("again", position, Path.of("")).transcript().settled().table();
    if (!again.equals(game.table())) {
      throw new IllegalStateException("this position loads to another table:\n" + position);
    }
  }
}
