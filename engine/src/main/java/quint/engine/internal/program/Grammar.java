package quint.engine.internal.program;

import java.util.List;
import java.util.Locale;

/** The pieces of English that both the log and a pack's own texts need. */
public final class Grammar {
  private Grammar() {}

  /** A name such as "points", for one of them. */
  public static String singular(String name) {
    return name.replaceFirst("(?<=[^su])s$", "");
  }

  /** Such as "a, b and c". There must be at least one. */
  public static String list(List<String> parts) {
    return list(parts, "and");
  }

  /** The same with another last word, such as "or". */
  public static String list(List<String> parts, String joint) {
    int last = parts.size() - 1;
    return last == 0
        ? parts.get(0)
        : String.join(", ", parts.subList(0, last)) + " " + joint + " " + parts.get(last);
  }

  public static String capitalized(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /**
   * For a copy in a row, counted from 1, such as "left " or "3rd ". Nothing if it is the only one.
   */
  public static String which(int copy, int copies) {
    int unit = copy % 100 / 10 == 1 ? 0 : copy % 10;
    return switch (copies) {
      case 1 -> "";
      case 2 -> copy == 1 ? "left " : "right ";
      default -> copy + (unit == 1 ? "st " : unit == 2 ? "nd " : unit == 3 ? "rd " : "th ");
    };
  }
}
