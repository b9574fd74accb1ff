package quint.effects.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import quint.effects.PackFiles;
import quint.effects.internal.yaml.TextFiles;

/** Which files of a folder make up a pack, and how they are named inside it. */
public final class PackPaths {
  /** The most bytes that a pack may have. */
  public static final int MAX_BYTES = 8 << 20;

  /** A pack's journey. No ordinary game of the pack reads it. */
  public static final String JOURNEY = "journey.yaml";

  private PackPaths() {}

  /** The key in {@link PackFiles.Layer#files} for a path as it is typed or stored. */
  public static String of(String typed) {
    return TextFiles.composed(typed)
        .replace('\\', '/')
        .toLowerCase(Locale.ROOT)
        .replaceFirst("\\.yml$", ".yaml");
  }

  /** Whether a file with this key is part of a pack. */
  public static boolean belongs(String path) {
    if (path.startsWith(".") || path.contains("/.") || path.startsWith("tests/")) {
      return false;
    }
    return path.startsWith("art/")
        ? path.endsWith(".txt") || path.endsWith(".png")
        : path.endsWith(".yaml");
  }

  /**
   * Whether this is a folder that can be read and has a pack's main file, however that is spelt.
   */
  public static boolean isPack(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.anyMatch(PackPaths::isMain);
    } catch (IOException | UncheckedIOException unreadable) {
      return false;
    }
  }

  public static boolean isMain(Path file) {
    return of(String.valueOf(file.getFileName())).equals(PackFiles.MAIN);
  }
}
