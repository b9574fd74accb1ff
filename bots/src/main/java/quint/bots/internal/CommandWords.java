package quint.bots.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import quint.effects.internal.yaml.Names;
import quint.engine.Refusal;

/** Commands as they are typed. No shell reads a bot's, so only quotes mean anything in it. */
public final class CommandWords {
  private static final Pattern FILE =
      Pattern.compile("^(?:.*[/\\\\])?([^/\\\\]+?)(\\.\\p{Alpha}\\w*)?$");

  private CommandWords() {}

  /**
   * The words of a command. Quotes of either kind hold one together. A backslash is plain, as in a
   * path on Windows, except before a space or a quote.
   *
   * @throws Refusal if there are none, or a quote is not closed
   */
  public static List<String> split(String command) {
    List<String> words = pieces(command, Character::isWhitespace, false);
    if (words.isEmpty()) {
      throw new Refusal("bot: must be followed by a command, as in \"bot:python3 mine.py\"");
    }
    return words;
  }

  /** The seats in a list. A comma within quotes is part of a command, and keeps its quotes. */
  public static List<String> splitAtCommas(String list) {
    return pieces(list, letter -> letter == ',', true);
  }

  private static List<String> pieces(String text, IntPredicate isGap, boolean keepsQuotes) {
    List<String> pieces = new ArrayList<>();
    StringBuilder piece = new StringBuilder();
    int start = 0;
    char quote = 0;
    for (int at = 0; at <= text.length(); at++) {
      char letter = at < text.length() ? text.charAt(at) : 0;
      if (at == text.length() || (quote == 0 && isGap.test(letter))) {
        if (at > start) {
          pieces.add(keepsQuotes ? text.substring(start, at) : piece.toString());
        }
        piece.setLength(0);
        start = at + 1;
      } else if (letter == '\\'
          && quote != '\''
          && at + 1 < text.length()
          && (quote == 0 ? " \"'" : "\"").indexOf(text.charAt(at + 1)) >= 0) {
        piece.append(text.charAt(++at));
      } else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
        quote = quote == 0 ? letter : 0;
      } else {
        piece.append(letter);
      }
    }
    if (quote != 0) {
      throw new Refusal("the quote " + quote + " is not closed in " + text);
    }
    return pieces;
  }

  /** What to call a program: "greedy" for {@code python3 bots/greedy.py --fast}. */
  public static String nameOf(List<String> words) {
    String file =
        words.stream()
            .skip(1)
            .filter(
                word ->
                    word.matches(
                        "(?i)[^-].*\\.(py|js|mjs|ts|rb|sh|pl|php|lua|r|jl|jar|java|kts|go|ps1|dll)"))
            .findFirst()
            .orElse(words.get(0));
    String name =
        Names.normal(FILE.matcher(file).replaceFirst("$1"))
            .replaceAll("[^\\p{L}\\p{N}]+", "-")
            .replaceAll("^-|-$", "");
    return name.isEmpty() || name.equals("bot") ? "my-bot" : name;
  }

  /**
   * A path as one word of a command that the user is told to type, with quotes if a shell needs
   * them.
   */
  public static String quoted(Object path) {
    String word = path.toString();
    // A backslash is plain on Windows, whose shell knows only double quotes.
    boolean isWindows = File.separatorChar == '\\';
    if (word.matches(isWindows ? "[\\p{L}\\p{N}_./:\\\\-]+" : "[\\p{L}\\p{N}_./:-]+")) {
      return word;
    }
    return isWindows || word.matches("[^\"$`!\\\\]*")
        ? '"' + word + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
