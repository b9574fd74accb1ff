package quint.bench.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.engine.BrokenRules;
import quint.saves.internal.GameFiles;

/** Opens a position or a save; the first inputs decide which is explored. */
public final class GameFileFuzzer {
  private static final GameFiles FILES = new GameFiles(new Packs());

  private GameFileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Path file = Files.createTempFile("fuzz", ".game");
    try {
      FILES.open(Files.write(file, input)).table();
    } catch (BadInput | BrokenRules refusal) {
      PackFuzzer.requireWords(refusal);
    } finally {
      Files.delete(file);
    }
  }
}
