package quint.net.internal.protocol;

import java.util.regex.Pattern;
import quint.effects.Deck;

/** Makes what a player typed, or a stranger sent, fit to show on one line. */
public final class PlainText {
  /** The most characters of a player's name that are kept. */
  public static final int NAME_LENGTH = 24;

  /** The most characters of a line of chat that are kept. */
  public static final int CHAT_LENGTH = 200;

  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069]+");
  private static final int REASON_LENGTH = 300;

  private PlainText() {}

  public static String name(String typed) {
    String name = line(typed, NAME_LENGTH);
    return name.isEmpty() ? "Player" : name;
  }

  public static String chat(String typed) {
    return line(typed, CHAT_LENGTH);
  }

  /** A deck whose words are each fit for a line. */
  public static Deck deck(Deck sent) {
    return new Deck(chat(sent.id()), chat(sent.name()), chat(sent.about()), sent.cards());
  }

  public static String reason(String sent) {
    return line(sent, REASON_LENGTH);
  }

  private static String line(String text, int length) {
    String plain = UNPRINTABLE.matcher(text).replaceAll(" ").strip();
    return plain.codePointCount(0, plain.length()) <= length
        ? plain
        : plain.substring(0, plain.offsetByCodePoints(0, length)).strip();
  }
}
