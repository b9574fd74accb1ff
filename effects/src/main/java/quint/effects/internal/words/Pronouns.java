package quint.effects.internal.words;

import java.util.regex.Pattern;

/**
 * Says "it" or "that card" only where a reader would take it for the right card. Two cards are
 * written as placeholders until the text around them is known.
 */
public final class Pronouns {
  /** The card that a lasting effect is attached to. */
  public static final String HOST = "{host}";

  /** The card that a trigger's event is about. */
  public static final String EVENT_CARD = "{event}";

  /** The same, where the script calls it "it". */
  public static final String IT = "{it}";

  public static final String MARKED = "the marked card";
  public static final String SOURCE = "the card that caused it";
  public static final String THAT = "that card";
  public static final String THIS = "this card";

  /** What "this" is inside a lasting effect. */
  public static final String THIS_EFFECT = "this effect";

  private static final Pattern SOME_CARD =
      Pattern.compile("(?<!this )\\bcards?\\b|\\bits?\\b|\\bwhen (?!\\{self})|\\{(host|event)}");

  private Pronouns() {}

  /** Whether some other card is spoken of before the last mention of this one. */
  public static boolean isAmbiguous(String text, String card) {
    int last = text.lastIndexOf(card);
    return last > 0
        && SOME_CARD
            .matcher(text.substring(0, last + card.length()).replace(card, "{self}"))
            .find();
  }

  /** The text with a placeholder as a pronoun, or as a name if that could be mistaken. */
  public static String settle(String text, String card, String pronoun, String name) {
    return text.replace(card, isAmbiguous(text, card) ? name : pronoun);
  }

  /** For a question, which is read without the text around it. */
  static String byDefault(String text) {
    return text.replace(IT, "it").replace(HOST, MARKED).replace(EVENT_CARD, THAT);
  }
}
