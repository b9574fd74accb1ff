package quint.effects.internal.words;

import java.util.regex.Pattern;

/**
 * Words for sums, with brackets wherever English could be read in two ways. It goes by an operand's
 * text, since a name or a sequence's argument is told as the sum that it stands for.
 */
public final class ArithmeticWords {
  private static final String NEGATIVE = "minus ";
  private static final Pattern SUM = Pattern.compile(" (plus|minus) ");
  private static final Pattern PRODUCT = Pattern.compile(" (times|divided by) ");

  /** Phrases that end in a number, and so would seem to take in a sign that follows them. */
  private static final Pattern OPEN_ENDED =
      Pattern.compile("the (remainder|lesser|greater|size) of |a random number from ");

  private ArithmeticWords() {}

  /** Such as "(X plus 1) times 2", for one of the signs {@code + - * / %}. */
  public static String infix(String left, String sign, String right) {
    boolean adds = sign.equals("+") || sign.equals("-");
    String first = bracketed(left, has(OPEN_ENDED, left) || (!adds && has(SUM, left)));
    String second = bracketed(right, has(SUM, right) || (!adds && has(PRODUCT, right)));
    return switch (sign) {
      case "+" -> first + " plus " + second;
      case "-" -> first + " minus " + second;
      case "*" -> first + " times " + second;
      case "/" -> first + " divided by " + second;
      default -> "the remainder of " + first + " divided by " + second;
    };
  }

  public static String negated(String number) {
    return NEGATIVE + bracketed(number, has(SUM, number));
  }

  /** Whether the minus at the start applies to all of the rest, unlike in "minus X plus 1". */
  public static boolean isNegated(String number) {
    return number.startsWith(NEGATIVE) && !has(SUM, number);
  }

  private static String bracketed(String text, boolean needed) {
    return needed ? "(" + text + ")" : text;
  }

  /** Whether the words occur outside any brackets. */
  private static boolean has(Pattern words, String text) {
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
      if (depth <= 0) {
        outside.append(letter);
      }
    }
    return words.matcher(outside).find();
  }
}
