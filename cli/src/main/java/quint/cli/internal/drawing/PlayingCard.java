package quint.cli.internal.drawing;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quint.art.internal.SuitAndRank;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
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

  /** Empty for any other card, and for one whose name says more than its suit and rank. */
  static Optional<PlayingCard> of(Components box, CardKind kind) {
    return SuitAndRank.of(box, kind)
        .filter(card -> card.isNamedAsUsual() && SUITS.contains(card.suit().id()))
        .map(
            card ->
                new PlayingCard(
                    SuitAndRank.index(card.rank()).orElseThrow(), SUITS.indexOf(card.suit().id())));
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
}
