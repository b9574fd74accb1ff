package quint.bench.fuzz;

import java.nio.file.Path;
import quint.effects.Pack;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.saves.Positions;
import quint.saves.internal.GameFiles;

/**
 * Opens a position or a save; the first inputs decide which is explored. What opens must also play
 * on, and come back the same from the position that is written for it.
 */
final class GameFileFuzzer {
  private static final int ANSWERS = 5;

  private GameFileFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.read(() -> new GameFiles(Fuzzing.PACKS).salvage(Fuzzing.file("game", input)))
        .ifPresent(
            opened ->
                Fuzzing.read(() -> Fuzzing.play(opened.secretTranscript(), ANSWERS))
                    .ifPresent(game -> writeAndRead(opened.pack(), game)));
  }

  private static void writeAndRead(Pack pack, Transcript game) {
    String position = Positions.write(pack, game);
    Table again =
        new Positions(Fuzzing.PACKS)
            .parse("again", position, Path.of(""))
            .transcript()
            .settled()
            .table();
    Fuzzing.require(
        again.equals(game.table()), "this position loads to another table:\n" + position);
  }
}
