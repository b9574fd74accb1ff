package quint.effects.internal.words;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A condition in words, both ways round.
 *
 * @param sentence such as "its value is 3 or less"
 * @param qualifier the same, to follow a noun: "with a value of 3 or less"
 * @param noun the same as a noun, if it starts with one: "monk"
 * @param besides what it says besides that noun, as a qualifier, or empty
 */
public record ConditionText(
    String sentence,
    String denial,
    String qualifier,
    String negativeQualifier,
    @Nullable String noun,
    String besides) {
  /** A condition that has no noun. */
  public ConditionText(String sentence, String denial, String qualifier, String negativeQualifier) {
    this(sentence, denial, qualifier, negativeQualifier, null, "");
  }

  /** Goes before a card that is only compared with, so that its choosing is told separately. */
  public static final String SAME_KIND = "of the same kind as ";

  static final String AT_AN_END = "at either end";
  private static final String IS = "that is ";
  private static final String ISNT = "that isn't ";
  private static final Set<String> ENDS = Set.of("that is first", "that is last");

  /** A condition that is not about the card that a filter looks at. */
  public static ConditionText of(String sentence, String denial) {
    return new ConditionText(sentence, denial, "if " + sentence, "if " + denial);
  }

  /** That some card is so. The card that a filter looks at is null. */
  public static ConditionText is(@Nullable String card, String so) {
    return card == null
        ? new ConditionText("it is " + so, "it isn't " + so, IS + so, ISNT + so)
        : of(card + " is " + so, card + " isn't " + so);
  }

  /** That some card has a keyword, or some of a counter. */
  public static ConditionText has(@Nullable String card, String what) {
    return card == null
        ? new ConditionText(
            "it has " + what, "it doesn't have " + what, "with " + what, "without " + what)
        : of(card + " has " + what, card + " doesn't have " + what);
  }

  /** That some card is of a kind or has a tag. */
  public static ConditionText isA(@Nullable String card, String noun) {
    ConditionText words = is(card, English.a(noun));
    return card == null
        ? new ConditionText(
            words.sentence, words.denial, words.qualifier, words.negativeQualifier, noun, "")
        : words;
  }

  public ConditionText not() {
    return new ConditionText(
        /* sentence= */ denial,
        /* denial= */ sentence,
        /* qualifier= */ negativeQualifier,
        /* negativeQualifier= */ qualifier);
  }

  /** As one part of a longer condition that mixes "and" with "or". */
  public ConditionText bracketed() {
    return qualifier.equals(AT_AN_END)
        ? new ConditionText("(" + sentence + ")", "(" + denial + ")", qualifier, negativeQualifier)
        : new ConditionText(
            "(" + sentence + ")",
            "(" + denial + ")",
            "(" + qualifier + ")",
            "(" + negativeQualifier + ")");
  }

  public ConditionText and(ConditionText other) {
    ConditionText both = join(" and ", " or ", other);
    String rest = besides.isEmpty() ? other.qualifier : join(besides, " and ", other.qualifier);
    return new ConditionText(
        both.sentence, both.denial, both.qualifier, both.negativeQualifier, noun, rest);
  }

  public ConditionText or(ConditionText other) {
    ConditionText either = join(" or ", " and ", other);
    if (ENDS.contains(qualifier) && ENDS.contains(other.qualifier)) {
      return new ConditionText(either.sentence, either.denial, AT_AN_END, "at neither end");
    }
    return either;
  }

  /** "That is a monk" and "with a value of 3" need no "and" between them. */
  static String link(String first, String word, String second) {
    return word.equals(" and ") && second.startsWith("with ") && !first.contains("with ")
        ? " "
        : word;
  }

  /** Says "that is" or "that isn't" once. */
  private static String join(String first, String word, String second) {
    if (first.startsWith(ISNT)
        && second.startsWith(ISNT)
        && word.equals(" and ")
        && !first.contains(" and ")) {
      return first + " or " + second.substring(ISNT.length());
    }
    return first
        + link(first, word, second)
        + (first.startsWith(IS) && second.startsWith(IS) ? second.substring(IS.length()) : second);
  }

  private ConditionText join(String word, String opposite, ConditionText other) {
    return new ConditionText(
        sentence + word + other.sentence,
        denial + opposite + other.denial,
        join(qualifier, word, other.qualifier),
        join(negativeQualifier, opposite, other.negativeQualifier));
  }
}
