package quint.saves.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.TextFiles;
import quint.saves.internal.position.PositionReader;

/**
 * A kind of file that Quint writes, as {@link OutputGuard} needs to know it.
 *
 * @param name such as "a save"
 * @param extensions what its name may end in, the usual one first
 * @param isOne whether a file is of this kind, going by what is in it
 * @param isWorthKeeping whether one holds work that running a command again would not bring back
 */
public record FileKind(String name, List<String> extensions, Check isOne, Check isWorthKeeping) {
  /** Whether one is worth keeping depends on the game that replaces it: see {@link SaveWriter}. */
  public static final FileKind SAVE =
      new FileKind("a save", List.of("jsonl", "json", "txt"), SaveReader::isSave, file -> false);

  /** A position or a puzzle, which somebody may have typed or edited. */
  public static final FileKind POSITION =
      matching("a position", "(?m)^(player ?[1-6]|table|answers|puzzle) *:", "yaml", "yml", "txt")
          .keeping(file -> true);

  /** A position that sets a puzzle. */
  public static final FileKind PUZZLE = matching("a puzzle", "(?m)^puzzle *:", "yaml", "yml");

  /** A list of scenarios, to which one more can be added. */
  public static final FileKind SCENARIOS =
      matching(
          "a list of scenarios",
          "\\A(\\s|#.*|---)*+(\\z|-\\s(?s:.*)\\b(given|expect|must) *:)",
          "yaml",
          "yml");

  /** A test of an existing file. */
  public interface Check {
    boolean test(Path file) throws IOException;
  }

  /** The kind whose text has a match for this pattern in it. */
  public static FileKind matching(String name, String regex, String... extensions) {
    Pattern pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    return new FileKind(
        name, List.of(extensions), file -> pattern.matcher(openingOf(file)).find(), file -> false);
  }

  /** The same kind, with this test of what is worth keeping. */
  public FileKind keeping(Check worthKeeping) {
    return new FileKind(name, extensions, isOne, worthKeeping);
  }

  /** Whether a file of another kind is at this path. An empty file does not count. */
  public boolean wouldDestroy(Path file) {
    try {
      return Files.isRegularFile(file) && Files.size(file) > 0 && !isOne.test(file);
    } catch (IOException unreadable) {
      return true;
    }
  }

  private static String openingOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(PositionReader.MAX_BYTES);
      return TextFiles.tidy(new String(bytes, TextFiles.charsetOf(bytes)));
    }
  }
}
