package quint.puzzles.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Transcript;
import quint.saves.Positions;
import quint.saves.internal.GameFiles;

/** Packs and positions for tests. */
public final class TestPuzzles {
  public static final Packs PACKS = new Packs();
  public static final Pack ABBEY = PACKS.load("abbey");

  private TestPuzzles() {}

  public static Transcript position(String yaml) {
    return new Positions(PACKS).parse("test", yaml, Path.of("")).transcript();
  }

  /** A pack that extends Abbey with more YAML, and has these tiers unless they are empty. */
  public static Pack abbeyWith(String more, String tiers) {
    Map<String, String> files = new HashMap<>(Map.of("pack.yaml", "extends: abbey\n" + more));
    if (!tiers.isEmpty()) {
      files.put("puzzles.yaml", tiers);
    }
    return PACKS.compile(new PackFiles.Layer("variant", files));
  }

  public static Puzzle puzzle(Path folder, String yaml) throws IOException {
    return Puzzle.of(
        new GameFiles(PACKS).open(Files.writeString(folder.resolve("mine.yaml"), yaml)));
  }
}
