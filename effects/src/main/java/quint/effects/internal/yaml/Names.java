package quint.effects.internal.yaml;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares names as people type them, and suggests the one that they meant. */
public final class Names {
  private static final Pattern GAPS = Pattern.compile("[\\s_]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}\\p{Z}&&[^ ]]");
  private static final Pattern SENTENCE =
      Pattern.compile("(?:[\\p{L}\\p{N}'’+,-]++ ){2,40}[\\p{L}\\p{N}]++[.!]?");
  private static final int LONGEST = 60;
  private static final int MOST_LISTED = 12;

  private Names() {}

  /**
   * {@code Choose_Card}, and {@code choose card} with any sort of dash, become {@code choose-card}.
   */
  public static String normal(String typed) {
    if (isNormal(typed)) {
      return typed;
    }
    // The small form of a Turkish keyboard's capital i has a second dot.
    String small =
        TextFiles.composed(typed).strip().toLowerCase(Locale.ROOT).replace("i\u0307", "i");
    return GAPS.matcher(Typography.withHyphens(small)).replaceAll("-");
  }

  private static boolean isNormal(String typed) {
    for (int at = 0; at < typed.length(); at++) {
      char c = typed.charAt(at);
      if ((c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-') {
        return false;
      }
    }
    return true;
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
      int edits = name.length() > LONGEST ? fewest : edits(normal, normal(name), fewest);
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

  /** Whether this is three or more words, without the dots and brackets of an expression. */
  public static boolean isSentence(String typed) {
    return SENTENCE.matcher(typed.strip()).matches();
  }

  /** In quotes, cut short if it is long, and with what is invisible in it spelt out. */
  public static String quote(String typed) {
    String shown = typed.length() > LONGEST ? typed.substring(0, LONGEST) + "..." : typed;
    return '"' + INVISIBLE.matcher(shown).replaceAll(found -> code(found.group())) + '"';
  }

  private static String code(String character) {
    return String.format(Locale.ROOT, "<U+%04X>", character.codePointAt(0));
  }

  /**
   * The edit distance, with two swapped letters as one edit; or {@code enough} if it is no less.
   */
  private static int edits(String a, String b, int enough) {
    if (Math.abs(a.length() - b.length()) >= enough) {
      return enough;
    }
    int[] twoAbove = new int[b.length() + 1];
    int[] above = new int[b.length() + 1];
    int[] row = new int[b.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 1; i <= a.length(); i++) {
      int[] spare = twoAbove;
      twoAbove = above;
      above = row;
      row = spare;
      row[0] = i;
      int least = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        row[j] = Math.min(replace, Math.min(above[j], row[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
        }
        least = Math.min(least, row[j]);
      }
      if (least >= enough) {
        return enough;
      }
    }
    return row[b.length()];
  }
}
