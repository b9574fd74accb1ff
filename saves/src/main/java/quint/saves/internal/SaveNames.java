package quint.saves.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Names for save files that overwrite nothing. */
public final class SaveNames {
  /** What a save's name ends in. Any name is read. */
  public static final String EXTENSION = ".jsonl";

  private SaveNames() {}

  /** A name beside a file that nothing has yet: {@code game-2.jsonl} for {@code game.jsonl}. */
  public static Path branchOf(Path file) {
    return numbered(file)
        .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }

  /** Endless names beside a file, counting from 2. */
  static Stream<Path> numbered(Path file) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    return Stream.iterate(2, number -> number + 1)
        .map(number -> file.resolveSibling(stem + "-" + number + EXTENSION));
  }

  static boolean areSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }
}
