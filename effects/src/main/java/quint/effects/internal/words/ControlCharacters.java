package quint.effects.internal.words;

import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps a stranger's text from commanding a terminal, or reordering what is shown around it. */
public final class ControlCharacters {
  /** Controls but the line feed and tab, direction marks, and halves of a surrogate pair. */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

  private ControlCharacters() {}

  /** The text with each of them spelt out. The escapes are JSON's, so JSON keeps its meaning. */
  public static String escaped(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(
            found -> String.format(Locale.ROOT, "\\\\u%04x", (int) found.group().charAt(0)));
  }
}
