package quint.effects.internal.yaml;

import java.util.regex.Pattern;

/** Undoes what word processors, chats and web pages do to YAML. Every line keeps its number. */
public final class Typography {
  /** What a hyphen or a minus sign may have been turned into. */
  private static final String DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212";

  private static final char BULLET = '\u2022';

  /** The invisible characters that do matter, to Persian words and to emoji. */
  private static final String JOINERS = "\u200C\u200D";

  private static final Pattern MARKDOWN_FENCE = Pattern.compile("(?i)```(?:ya?ml|json)? *");

  private Typography() {}

  public static String undo(String typed) {
    String text = TextFiles.tidy(typed);
    if (text.chars().noneMatch(c -> c > '~' || c == '\t' || c == '`')) {
      return text;
    }
    StringBuilder plain = new StringBuilder(text.length() + 1);
    TextFiles.composed(text).lines().forEach(line -> plain.append(plainLine(line)).append('\n'));
    return plain.substring(0, plain.length() - (text.endsWith("\n") ? 0 : 1));
  }

  public static String withHyphens(String text) {
    String plain = text;
    for (int at = 0; at < DASHES.length(); at++) {
      plain = plain.replace(DASHES.charAt(at), '-');
    }
    return plain;
  }

  private static boolean isDash(char c) {
    return DASHES.indexOf(c) >= 0;
  }

  /** Leaves alone the tabs that indent a line, since their width would be a guess. */
  private static String plainLine(String typed) {
    String line = withPlainSpaces(typed);
    String rest = line.stripLeading();
    if (rest.isEmpty() || rest.startsWith("#")) {
      return line.replace('\t', ' ');
    } else if (line.startsWith("`") && MARKDOWN_FENCE.matcher(line).matches()) {
      return "";
    }
    String indent = line.substring(0, line.length() - rest.length());
    rest = rest.replace('\t', ' ');
    boolean isItem =
        (isDash(rest.charAt(0)) || rest.charAt(0) == BULLET) && rest.startsWith(" ", 1);
    return indent + (isItem ? "-" + rest.substring(1) : rest);
  }

  /** With every sort of space made a plain one, and the invisible ones gone. */
  public static String withPlainSpaces(String line) {
    StringBuilder plain = new StringBuilder(line.length());
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (Character.getType(c) != Character.FORMAT || JOINERS.indexOf(c) >= 0) {
        plain.append(Character.isSpaceChar(c) ? ' ' : c);
      }
    }
    return plain.toString();
  }
}
