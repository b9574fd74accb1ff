package quint.effects.internal.words;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A set of cards in words, in parts, so that it can become "a monk on your board" as well as "up to
 * two monks on your board".
 *
 * @param head what one of them is, such as "card" or "monk"
 * @param place such as "your hand", or empty
 * @param qualifier such as "with a value of 3 or less", or empty
 * @param definite the whole set's own name, such as "the top three cards of your deck"
 * @param players those who are among the cards as targets, such as "your opponent"; or empty
 */
public record NounPhrase(
    String head, String place, String qualifier, @Nullable String definite, String players) {
  public NounPhrase(String head, String place, String qualifier, @Nullable String definite) {
    this(head, place, qualifier, definite, "");
  }

  /** The place that has one card of each kind. */
  public static final String SUPPLY = "the supply";

  /** The head for lasting effects. */
  public static final String EFFECT = "effect";

  private static final String CARD = "card";
  private static final String OTHER = "other ";

  private static final Pattern IS_A =
      Pattern.compile("(?<=that are |that aren't | or )an? (.+?)(?= or | and | with |\\)|$)");

  public static NounPhrase cardsIn(String place) {
    return new NounPhrase(CARD, place, "", null);
  }

  public static NounPhrase named(String definite) {
    return new NounPhrase(CARD, "", "", definite);
  }

  /** Some players, where cards are expected. */
  public static NounPhrase ofPlayers(String name) {
    return new NounPhrase("", "", "", name, name);
  }

  public boolean hasPlayers() {
    return !players.isEmpty();
  }

  private NounPhrase cards() {
    return new NounPhrase(head, place, qualifier, definite);
  }

  private NounPhrase with(String more) {
    return new NounPhrase(head, place, qualifier, definite, more);
  }

  /** The players, or one of them, and then the cards in some form. */
  private String withPlayers(Function<NounPhrase, String> form, boolean one) {
    String who =
        one && players.startsWith("each ")
            ? English.a(players.substring("each ".length()))
            : players;
    return head.isEmpty() ? who : who + (one ? " or " : " and ") + form.apply(cards());
  }

  /** Only those of these cards of which a condition holds. */
  public NounPhrase where(ConditionText words) {
    String noun = words.noun();
    if (noun != null && (head.equals(CARD) || head.equals(OTHER + CARD))) {
      NounPhrase named =
          new NounPhrase(head.replace(CARD, noun), place, qualifier, definite, players);
      return words.besides().isEmpty() ? named : named.qualified(words.besides());
    }
    return qualified(words.qualifier());
  }

  /** These cards without some others. */
  public NounPhrase otherThan(String others) {
    return others.equals(Pronouns.THIS)
        ? new NounPhrase(OTHER + head, place, qualifier, definite, players)
        : qualified("other than " + others);
  }

  /** These cards and some more. Whole collections become one place: "your hand or deck". */
  public NounPhrase and(NounPhrase more) {
    if (hasPlayers() || more.hasPlayers()) {
      NounPhrase both =
          head.isEmpty() ? more : more.head.isEmpty() ? this : cards().and(more.cards());
      return both.with(hasPlayers() && more.hasPlayers() ? "each player" : players + more.players);
    } else if (!equals(cardsIn(place))
        || !more.equals(cardsIn(more.place))
        || place.isEmpty()
        || more.place.isEmpty()) {
      return named(all() + " and " + more.all());
    }
    String whose = place.substring(0, place.indexOf(' ') + 1);
    return cardsIn(
        place.replace(" or ", ", ")
            + " or "
            + (more.place.startsWith(whose) ? more.place.substring(whose.length()) : more.place));
  }

  public NounPhrase qualified(String more) {
    if (more.equals("that isn't " + Pronouns.THIS)) {
      return otherThan(Pronouns.THIS);
    }
    return new NounPhrase(
        head,
        place,
        qualifier.isEmpty()
            ? more
            : qualifier + ConditionText.link(qualifier, " and ", more) + more,
        definite,
        players);
  }

  /** Such as "a card from your hand". */
  public String one() {
    if (hasPlayers()) {
      return withPlayers(NounPhrase::one, true);
    }
    return isPlainSet() ? "one of " + definite : phrase(English.a(head), "from");
  }

  /** Such as "up to one card from your hand". */
  public String upToOne() {
    return "up to " + one().replaceFirst("^an? |^an(?=other )", "one ");
  }

  /** Such as "up to two cards from your hand". */
  public String some(String quantity) {
    if (hasPlayers()) {
      return withPlayers(cards -> cards.some(quantity), true);
    }
    return isPlainSet()
        ? English.words(quantity, quantity.endsWith(" of") ? "" : "of", all())
        : phrase(quantity + " " + English.plural(head), "from");
  }

  /** Such as "a random card from your hand", or with a count "two random cards from your hand". */
  public String random(@Nullable String count) {
    if (hasPlayers()) {
      return (count == null ? "a random one" : count + " at random") + " of " + all();
    }
    return phrase(
        count == null ? "a random " + head : count + " random " + English.plural(head), "from");
  }

  /** Such as "each card in your hand". */
  public String each() {
    if (hasPlayers()) {
      return withPlayers(NounPhrase::each, false);
    }
    return isPlainSet() ? "each of " + definite : phrase("each " + head, "in");
  }

  /** As {@link #each}, unless the set has a name of its own. */
  public String eachOrByName() {
    return definite == null ? each() : all();
  }

  /** Such as "all cards in your hand". */
  public String all() {
    if (hasPlayers()) {
      return withPlayers(NounPhrase::all, false);
    } else if (place.equals(SUPPLY)) {
      return head.equals(CARD) ? phrase("one of each " + head, "in") : one();
    }
    return definite != null && isPlainSet()
        ? definite
        : together()
            .phrase("all " + English.plural(head), "in")
            .replace("on either board", "on both boards");
  }

  /** Such as "cards in your hand", or "card in your hand". */
  public String bare(boolean plural) {
    if (hasPlayers()) {
      return withPlayers(cards -> cards.bare(plural), !plural);
    }
    return plural ? together().phrase(English.plural(head), "in") : phrase(head, "in");
  }

  /** Such as "the top three cards of your deck". */
  public String end(String end, @Nullable String count) {
    String cards = count == null ? head : count + " " + English.plural(head);
    return English.words(
        "the",
        end,
        cards,
        definite == null && place.isEmpty() ? "" : "of",
        definite == null ? place : definite,
        qualifier);
  }

  private NounPhrase together() {
    return new NounPhrase(head, place.replace(" or ", " and "), qualifier, definite);
  }

  private boolean isPlainSet() {
    return definite != null && head.equals(CARD) && qualifier.isEmpty();
  }

  private String phrase(String start, String preposition) {
    String text = singular(start, preposition);
    if (start.endsWith(head)) {
      return text;
    }
    String plural = text.replace("that is ", "that are ").replace("that isn't ", "that aren't ");
    return IS_A.matcher(plural)
        .replaceAll(found -> Matcher.quoteReplacement(English.plural(found.group(1))));
  }

  private String singular(String start, String preposition) {
    if (definite != null) {
      return English.words(start, "among", definite, qualifier);
    } else if (qualifier.equals(ConditionText.AT_AN_END) && !place.isEmpty()) {
      return English.words(start, qualifier, "of", place);
    }
    return English.words(
        start,
        place.isEmpty() ? "" : place.endsWith("board") ? "on" : preposition,
        place,
        qualifier);
  }
}
