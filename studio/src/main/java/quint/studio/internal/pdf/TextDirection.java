package quint.studio.internal.pdf;

import java.text.Bidi;

/** Puts right-to-left text in the order in which a page draws it, which is always from the left. */
public final class TextDirection {
  /** Invisible. It starts an English line, or keeps a name apart from the number after it. */
  public static final String LEFT_TO_RIGHT_MARK = "\u200E";

  private static final String RIGHT_TO_LEFT_MARK = "\u200F";

  /** Each is drawn as its partner in a right-to-left run. */
  private static final String MIRRORED = "()[]{}<>«»‹›≤≥";

  private TextDirection() {}

  /**
   * Whether the text starts with that mark, or else has mostly such letters. Its first letter is no
   * guide, since an English sentence may start with a card's name.
   */
  static boolean isRightToLeft(String text) {
    return text.startsWith(RIGHT_TO_LEFT_MARK)
        || (!text.startsWith(LEFT_TO_RIGHT_MARK)
            && text.codePoints().map(TextDirection::directionScore).sum() > 0);
  }

  /** What to put before a part of this text, so that the part keeps the direction of the whole. */
  static String mark(String whole) {
    if (!Bidi.requiresBidi(whole.toCharArray(), 0, whole.length())) {
      return "";
    }
    return isRightToLeft(whole) ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK;
  }

  /** One line's characters from left to right. */
  static String visualOrder(String line, boolean rightToLeft) {
    if (line.isEmpty()) {
      return line;
    }
    Bidi bidi =
        new Bidi(line, rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
    byte[] levels = new byte[bidi.getRunCount()];
    String[] runs = new String[levels.length];
    for (int at = 0; at < runs.length; at++) {
      String run = line.substring(bidi.getRunStart(at), bidi.getRunLimit(at));
      levels[at] = (byte) bidi.getRunLevel(at);
      runs[at] = levels[at] % 2 == 0 ? run : reversed(run);
    }
    Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
    return String.join("", runs);
  }

  private static String reversed(String run) {
    StringBuilder text = new StringBuilder(run).reverse();
    for (int at = 0; at < text.length(); at++) {
      int mirrored = MIRRORED.indexOf(text.charAt(at));
      if (mirrored >= 0) {
        text.setCharAt(at, MIRRORED.charAt(mirrored ^ 1));
      }
    }
    return text.toString();
  }

  private static int directionScore(int character) {
    return switch (Character.getDirectionality(character)) {
      case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> -1;
      case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC ->
          1;
      default -> 0;
    };
  }
}
