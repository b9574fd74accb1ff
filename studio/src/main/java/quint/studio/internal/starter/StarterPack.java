package quint.studio.internal.starter;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.reference.PackSchema;

/** A small commented pack, with a test and the schema for editors. */
public final class StarterPack {
  private static final String TESTS = "tests/cards.yaml";

  private static final String CARD_LIST = "cards.csv";

  /** The sorts of game to start from. Each has a folder among this package's resources. */
  public enum Start {
    VARIANT(false),
    TRICKS(false),
    DUEL(true),
    DECK_BUILDER(true);

    private final boolean hasCardList;

    Start(boolean hasCardList) {
      this.hasCardList = hasCardList;
    }

    /** As it is typed. */
    @Override
    public String toString() {
      return Names.normal(name());
    }
  }

  private StarterPack() {}

  /**
   * Writes the pack into a folder, which is made if it is missing: all of its files, or none.
   *
   * @return the files, with the one that has the cards first
   */
  public static List<Path> write(Path folder, Start start, OutputGuard guard) throws IOException {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    if (start.hasCardList) {
      files.put(
          folder.resolve(CARD_LIST), template(start, CARD_LIST).getBytes(StandardCharsets.UTF_8));
    }
    String pack = template(start, PackFiles.MAIN).replace("TITLE", title(folder));
    files.put(folder.resolve(PackFiles.MAIN), pack.getBytes(StandardCharsets.UTF_8));
    files.put(
        folder.resolve(TESTS), template(start, "tests.yaml").getBytes(StandardCharsets.UTF_8));
    files.put(folder.resolve(PackSchema.FILE), PackSchema.json().getBytes(StandardCharsets.UTF_8));
    guard.create(files);
    return List.copyOf(files.keySet());
  }

  /**
   * Copies a bundled pack into a folder, leaving alone any file that is there. The copy gets the
   * schema too, since the original's link leads into Quint's source tree.
   */
  public static void copy(Pack pack, Path folder) {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    for (String path : pack.files().own().files().keySet()) {
      files.put(
          folder.resolve(path),
          path.endsWith(".png")
              ? pack.image(path).orElseThrow()
              : pack.text(path)
                  .orElseThrow()
                  .replace("../../docs/" + PackSchema.FILE, PackSchema.FILE)
                  .getBytes(StandardCharsets.UTF_8));
    }
    files.put(folder.resolve(PackSchema.FILE), PackSchema.json().getBytes(StandardCharsets.UTF_8));
    files.keySet().removeIf(Files::exists);
    new OutputGuard(none -> {}).create(files);
  }

  /** Only the letters and digits of the folder's name, so that it needs no quotes in YAML. */
  private static String title(Path folder) {
    String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    String words = name.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ").strip().replace(' ', '-');
    return words.isEmpty() ? "My Pack" : English.title(words);
  }

  private static String template(Start start, String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(StarterPack.class.getResourceAsStream(start + "/" + name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
