package quint.effects.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Stream;
import quint.effects.PackFiles;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.TextFiles;

/** Which files of a folder make up a pack, and how they are named inside it. */
public final class PackPaths {
  /** The most bytes that a pack may have. */
  public static final int MAX_BYTES = 8 << 20;

  /** A pack's journey. No ordinary game of the pack reads it. */
  public static final String JOURNEY = "journey.yaml";

  public static final String LIMIT =
      "a pack may have at most 8 MB. Large pictures for paper can go in its folder \"print\", which does not count.";

  /** Where a pack keeps its scenarios. */
  public static final String TESTS = "tests/";

  /** Where a pack keeps its pictures. */
  public static final String ART = "art/";

  private PackPaths() {}

  /** The key in {@link PackFiles.Layer#files} for a path as it is typed or stored. */
  public static String of(String typed) {
    return TextFiles.composed(typed)
        .replace('\\', '/')
        .toLowerCase(Locale.ROOT)
        .replaceFirst("\\.yml$", ".yaml");
  }

  /** The key for a file under {@code include}. */
  public static String included(String typed) {
    return of(typed).replaceFirst("^\\./", "");
  }

  /** Whether a key is a card list's. That of a workbook may end in {@code #} and a tab's name. */
  public static boolean isSheet(String path) {
    return path.endsWith(".csv") || path.endsWith(".tsv") || isWorkbook(path);
  }

  public static boolean isWorkbook(String path) {
    return withoutTab(path).endsWith(".xlsx");
  }

  /** The key of the file that a sheet is in. */
  public static String withoutTab(String path) {
    return path.replaceFirst("(?s)(?<=\\.xlsx)#.*", "");
  }

  /** Whether a file says how the game is played, unlike a picture. */
  public static boolean hasRules(String path) {
    return path.endsWith(".yaml") || isSheet(path);
  }

  /** Such as {@code back} for {@code art/back.txt}. */
  public static String pictureName(String path) {
    return path.substring(ART.length()).replaceFirst("\\.[a-z]+$", "");
  }

  /** Notepad may have added ".txt" to one. */
  public static boolean isScenario(String path) {
    return path.startsWith(TESTS) && path.matches(".*\\.ya?ml(\\.txt)?");
  }

  /** Quint 1.0 can't read such a pack, whatever its format. */
  public static boolean hasSheets(PackFiles pack) {
    return pack.layers().stream()
        .flatMap(layer -> layer.files().keySet().stream())
        .anyMatch(PackPaths::isSheet);
  }

  public static boolean isZip(Path file) {
    return of(file.toString()).endsWith(".zip") && !Files.isDirectory(file);
  }

  /** What to say of an include that names none of these files. */
  public static String noSuchFile(String typed, Collection<String> files) {
    return "there is no "
        + (isSheet(included(typed)) ? "sheet " : "YAML file ")
        + Names.quote(typed)
        + " in this pack's folder."
        + Names.didYouMean(included(typed), files);
  }

  /** Whether a file with this key is part of a pack. A sheet is only if it is included. */
  public static boolean belongs(String path) {
    if (path.startsWith(".") || path.contains("/.") || path.startsWith(TESTS)) {
      return false;
    }
    return path.startsWith(ART)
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
