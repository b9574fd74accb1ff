package quint.effects.internal.words;

import org.jspecify.annotations.Nullable;

/**
 * A set of cards in words, in parts, so that it can become "a monk on your board" as well as "up to
 * two monks on your board".
 *
 * @param head what one of them is, such as "card" or "monk"
 * @param place such as "your hand", or empty
 * @param qualifier such as "with a value of 3 or less", or empty
 * @param definite the whole set's own name, such as "the top three cards of your deck"
 */
public record Noun(String head, String place, String qualifier, @Nullable String definite) {
  /** The place that has one card of each kind. */
  public static final String SUPPLY = "the supply";

  private static final String CARD = "card";

  public static Noun cardsIn(String place) {
    return new Noun(CARD, place, "", null);
  }

  public static Noun named(String definite) {
    return new Noun(CARD, "", "", definite);
  }

  /** Only those of these cards of which a claim holds. */
  public Noun where(Claim claim) {
    if (claim.noun() != null && head.equals(CARD)) {
      return new Noun(claim.noun(), place, qualifier, definite);
    }
    return qualified(claim.qualifier());
  }

  public Noun qualified(String more) {
    return new Noun(
        head,
        place,
        qualifier.isEmpty() ? more : qualifier + Claim.link(qualifier, " and ", more) + more,
        definite);
  }

  /** Such as "a card from your hand". */
  public String one() {
    return isPlainSet() ? "one of " + definite : phrase(English.a(head), "from");
  }

  /** Such as "up to one card from your hand". */
  public String upToOne() {
    return "up to " + one().replaceFirst("^an? ", "one ");
  }

  /** Such as "up to two cards from your hand". */
  public String some(String quantity) {
    return isPlainSet()
        ? English.words(quantity, quantity.endsWith(" of") ? "" : "of", all())
        : phrase(quantity + " " + English.plural(head), "from");
  }

  /** Such as "a random card from your hand", or with a count "two random cards from your hand". */
  public String random(@Nullable String count) {
    return phrase(
        count == null ? "a random " + head : count + " random " + English.plural(head), "from");
  }

  /** Such as "each card in your hand". */
  public String each() {
    return isPlainSet() ? "each of " + definite : phrase("each " + head, "in");
  }

  /** Such as "all cards in your hand". */
  public String all() {
    if (place.equals(SUPPLY)) {
      return head.equals(CARD) ? phrase("one of each " + head, "in") : one();
    }
    return definite != null && isPlainSet()
        ? definite
        : phrase("all " + English.plural(head), "in").replace("on either board", "on both boards");
  }

  /** Such as "cards in your hand", or "card in your hand". */
  public String bare(boolean plural) {
    return phrase(plural ? English.plural(head) : head, "in");
  }

  /** Such as "the top three cards of your deck". */
  public String end(String end, @Nullable String count) {
    String cards = count == null ? head : count + " " + English.plural(head);
    return English.words("the", end, cards, "of", definite == null ? place : definite, qualifier);
  }

  private boolean isPlainSet() {
    return definite != null && head.equals(CARD) && qualifier.isEmpty();
  }

  private String phrase(String start, String preposition) {
    String text = singular(start, preposition);
    return start.endsWith(head)
        ? text
        : text.replace("that is ", "that are ").replace("that isn't ", "that aren't ");
  }

  private String singular(String start, String preposition) {
    if (definite != null) {
      return English.words(start, "among", definite, qualifier);
    } else if (qualifier.equals(Claim.AT_AN_END) && !place.isEmpty()) {
      return English.words(start, qualifier, "of", place);
    }
    return English.words(
        start,
        place.isEmpty() ? "" : place.endsWith("board") ? "on" : preposition,
        place,
        qualifier);
  }
}
