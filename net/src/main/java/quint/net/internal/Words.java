package quint.net.internal;

import java.util.regex.Pattern;

/** Makes what a player typed, or a stranger sent, fit to show on one line. */
final class Words {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+");
  private static final int REASON = 600;

  private Words() {}

  static String name(String typed) {
    String name = line(typed, Session.NAME_LENGTH);
    return name.isEmpty() ? "Player" : name;
  }

  static String chat(String typed) {
    return line(typed, Session.CHAT_LENGTH);
  }

  static String reason(String sent) {
    return line(sent, REASON);
  }

  private static String line(String text, int length) {
    String plain = UNPRINTABLE.matcher(text).replaceAll(" ").strip();
    return plain.codePointCount(0, plain.length()) <= length
        ? plain
        : plain.substring(0, plain.offsetByCodePoints(0, length)).strip();
  }
}
