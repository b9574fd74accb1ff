package quint.effects.internal.words;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How later steps speak of a choice. They write a placeholder, and once the whole sequence is known
 * it becomes either the choice itself ("discard a card from your hand") or a pronoun.
 */
public final class ChoiceMention {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\uE000[0-9]+([^\uE000\uE001]*)\uE001");
  private static final Pattern A_CARD =
      Pattern.compile("\\bcards?\\b|\\{(host|event)}|\uE000[0-9]+ the ");

  private final String placeholder;
  private final String plainPronoun;
  private final String pronoun;
  private final @Nullable String phrase;
  private String participle = "chosen";
  private @Nullable String purpose;
  private @Nullable String asked;

  /**
   * A mention.
   *
   * @param id different for each mention in a pack
   * @param plainPronoun such as "it"
   * @param pronoun the same, or the name that the script gives it
   * @param phrase what can stand for the choosing too, or null if that must be said separately
   */
  public ChoiceMention(int id, String plainPronoun, String pronoun, @Nullable String phrase) {
    this.placeholder = "\uE000" + id + " " + pronoun + "\uE001";
    this.plainPronoun = plainPronoun;
    this.pronoun = pronoun;
    this.phrase = phrase;
    this.asked = phrase;
  }

  /** For cards that were not chosen but, say, "revealed". */
  public ChoiceMention calling(String what) {
    participle = what;
    return this;
  }

  /** Has the {@link #purpose} name the cards in other words than the rules text does. */
  public ChoiceMention askedAs(String words) {
    asked = words;
    return this;
  }

  public String placeholder() {
    return placeholder;
  }

  /** The clause that the choice was folded into, which makes a better question than "choose". */
  public Optional<String> purpose() {
    return Optional.ofNullable(purpose);
  }

  /**
   * Replaces the placeholder in the clauses that follow the choice.
   *
   * @param mayFold whether the first of them is simple enough to take in the choice
   * @return whether it did, so that the choice needs no clause of its own
   */
  public boolean settle(List<String> later, boolean mayFold) {
    String all = String.join("", later);
    if (mayFold
        && phrase != null
        && !later.isEmpty()
        && later.get(0).contains(placeholder)
        && !later.get(0).contains(ConditionText.SAME_KIND + placeholder)
        && !later
            .get(0)
            .matches("(?s).* to an? .*, where X is .*" + Pattern.quote(placeholder) + ".*")
        && all.indexOf(placeholder) == all.lastIndexOf(placeholder)) {
      purpose =
          later.get(0).startsWith("swap")
              ? null
              : folded(later.get(0), Objects.requireNonNull(asked));
      later.set(0, folded(later.get(0), phrase));
      return true;
    }
    if (mayFold
        && !later.isEmpty()
        && later
            .get(0)
            .matches(
                "\\p{L}+ " + Pattern.quote(placeholder) + "(?!.*(\uE000|\\b(it|them)\\b)).*")) {
      // Straight after the choice, a card needs no name.
      later.set(0, later.get(0).replace(placeholder, plainPronoun));
    }
    boolean otherCardSince = false;
    for (int at = 0; at < later.size(); at++) {
      String clause = later.get(at);
      later.set(at, clause.replace(placeholder, otherCardSince ? unmistakable() : pronoun));
      otherCardSince =
          !clause.contains(placeholder) && (otherCardSince || A_CARD.matcher(clause).find());
    }
    return false;
  }

  /** What to say where "it" would seem to be a card that was spoken of since. */
  private String unmistakable() {
    return switch (pronoun) {
      case "it" -> "the " + participle + " card";
      case "them" -> "the " + participle + " cards";
      default -> pronoun;
    };
  }

  private String folded(String clause, String choice) {
    return clause.replace(
        placeholder,
        clause.contains(placeholder + English.FROM_THE_GAME)
            ? English.lyingIn(choice)
            : clause.startsWith("put " + placeholder) ? English.takenFrom(choice) : choice);
  }

  /** The text with each placeholder as its pronoun or name. */
  public static String byDefault(String text) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(found.group(1).strip()));
  }
}
