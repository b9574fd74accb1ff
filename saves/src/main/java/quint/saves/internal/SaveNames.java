package quint.saves.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Names for files that overwrite nothing. */
public final class SaveNames {
  /** What a save's name ends in. Any name is read. */
  public static final String EXTENSION = ".jsonl";

  private SaveNames() {}

  /** An unused name for a save: {@code game-2.jsonl} for {@code game.jsonl}. */
  public static Path branchOf(Path file) {
    return firstUnused(numbered(file));
  }

  /** An unused name with the same extension: {@code a-2.yaml} for {@code a.yaml}. */
  public static Path unusedBeside(Path file) {
    String extension = extensionOf(file);
    return firstUnused(numbered(file, extension.isEmpty() ? "" : "." + extension));
  }

  /** This name if it is unused, else {@link #unusedBeside} it. */
  public static Path unused(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? unusedBeside(file) : file;
  }

  /** Endless names for a save beside a file, counting from 2. */
  static Stream<Path> numbered(Path file) {
    return numbered(file, EXTENSION);
  }

  /** What follows a name's last dot, if anything. */
  static String extensionOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(name.lastIndexOf('.') + 1) : "";
  }

  private static Stream<Path> numbered(Path file, String ending) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    return Stream.iterate(2, number -> number + 1)
        .map(number -> file.resolveSibling(stem + "-" + number + ending));
  }

  private static Path firstUnused(Stream<Path> names) {
    return names
        .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }

  static boolean areSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }
}
