package quint.cli.internal.drawing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;

/**
 * A card of the four usual suits, as it is written in short.
 *
 * @param rank such as "Q" or "10"
 * @param suit an index into {@link #SUITS}
 */
record PlayingCard(String rank, int suit) {
  private static final List<String> SUITS = List.of("clubs", "diamonds", "hearts", "spades");

  /** The red suits are hollow, so that they need no colour. */
  private static final String SYMBOLS = "♣♢♡♠";

  private static final String SOLID_SYMBOLS = "♣♦♥♠";
  private static final List<String> NUMBERS =
      List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Map<String, String> LETTERS =
      Map.of("jack", "J", "queen", "Q", "king", "K", "ace", "A");

  /** Empty for any other card, and for one whose name says more than its suit and rank. */
  static Optional<PlayingCard> of(Components box, CardKind kind) {
    Attribute.Value suit = value(box, kind, "suit").orElse(null);
    Attribute.Value rank = value(box, kind, "rank").orElse(null);
    if (suit == null
        || rank == null
        || !SUITS.contains(suit.id())
        || !kind.name().equalsIgnoreCase(rank.title() + " of " + suit.title())) {
      return Optional.empty();
    }
    String id = rank.id();
    return Optional.ofNullable(
            NUMBERS.contains(id)
                ? String.valueOf(NUMBERS.indexOf(id) + 2)
                : id.matches("\\d{1,2}") ? id : LETTERS.get(id))
        .map(written -> new PlayingCard(written, SUITS.indexOf(suit.id())));
  }

  /** Such as "Q♠". */
  TextLine line() {
    return TextLine.of(
        rank + SYMBOLS.charAt(suit), suit == 1 || suit == 2 ? Style.BAD : Style.STRONG);
  }

  /** The ways to type it, such as "QS". */
  List<String> spellings() {
    String name = SUITS.get(suit);
    return Stream.of(rank, rank.replace("10", "T"))
        .flatMap(
            written ->
                Stream.of(
                        name.charAt(0),
                        SYMBOLS.charAt(suit),
                        SOLID_SYMBOLS.charAt(suit),
                        name,
                        "of" + name)
                    .map(ending -> written + ending))
        .distinct()
        .toList();
  }

  private static Optional<Attribute.Value> value(Components box, CardKind kind, String attribute) {
    return box.attributes().stream()
        .filter(each -> each.name().equals(attribute))
        .findAny()
        .flatMap(each -> each.of(kind));
  }
}
