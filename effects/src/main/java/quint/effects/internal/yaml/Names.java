package quint.effects.internal.yaml;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares names as people type them, and suggests the one that they meant. */
public final class Names {
  private static final Pattern GAPS = Pattern.compile("[\\s_]+");
  private static final int LONGEST = 60;
  private static final int MOST_LISTED = 12;

  private Names() {}

  /** {@code Choose_Card} and {@code choose card} both become {@code choose-card}. */
  public static String normal(String typed) {
    return GAPS.matcher(Text.composed(typed).strip().toLowerCase(Locale.ROOT)).replaceAll("-");
  }

  /** Such as {@code unknown key "valeu". Did you mean "value"?}, or else the few that are known. */
  public static String unknown(String what, String typed, Collection<String> known) {
    String hint = didYouMean(typed, known);
    if (hint.isEmpty() && !known.isEmpty() && known.size() <= MOST_LISTED) {
      hint = " Use one of: " + String.join(", ", known) + ".";
    }
    return "unknown " + what + " " + quote(typed) + "." + hint;
  }

  /** A sentence with a space before it, or nothing if no known name is near. */
  public static String didYouMean(String typed, Collection<String> known) {
    String normal = normal(typed);
    String best = null;
    int fewest = Math.max(1, (normal.length() + 1) / 3) + 1;
    for (String name : normal.length() > LONGEST ? List.<String>of() : known) {
      int edits = name.length() > LONGEST ? fewest : edits(normal, normal(name));
      if (normal.length() > 2 && name.startsWith(normal)) {
        edits = Math.min(edits, 1);
      }
      if (edits < fewest) {
        fewest = edits;
        best = name;
      }
    }
    return best == null ? "" : " Did you mean \"" + best + "\"?";
  }

  /** In quotes, and cut short if it is long. */
  public static String quote(String typed) {
    return '"' + (typed.length() > LONGEST ? typed.substring(0, LONGEST) + "..." : typed) + '"';
  }

  /** The edit distance, with two swapped letters as one edit. */
  private static int edits(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
