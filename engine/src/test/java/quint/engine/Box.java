package quint.engine;

import java.util.List;
import java.util.Map;

/** A few kinds of card with no rules, for testing tables and events alone. */
final class Box {
  static final CardKind ACE = kind("ace", 1, CardKind.Role.CARD);
  static final CardKind DEUCE = kind("deuce", 2, CardKind.Role.CARD);
  static final CardKind CHIP = kind("chip", 0, CardKind.Role.EFFECT);
  static final Components COMPONENTS =
      BasicTables.of(
          List.of(ACE, DEUCE, CHIP),
          Map.of(
              Zone.DECK, new ZoneRule(ZoneRule.Visibility.NOBODY, ZoneRule.UNLIMITED, false),
              Zone.HAND, new ZoneRule(ZoneRule.Visibility.HOLDER, ZoneRule.UNLIMITED, false),
              Zone.BOARD, new ZoneRule(ZoneRule.Visibility.BOTH, 2, true),
              Zone.DISCARD, new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, false)));

  /** Player 1 has ace and deuce in the deck, an ace in hand, and a full board: ace, deuce=5. */
  static final Table TABLE =
      Table.builder(COMPONENTS)
          .addAll(Player.PLAYER1, Zone.DECK, List.of(Card.of(ACE), Card.of(DEUCE)))
          .add(Player.PLAYER1, Zone.HAND, Card.of(ACE))
          .addAll(Player.PLAYER1, Zone.BOARD, List.of(Card.of(ACE), Card.of(DEUCE).withValue(5)))
          .build();

  private Box() {}

  static Place mine(Zone zone, int index) {
    return new Place(Player.PLAYER1, zone, index);
  }

  static Event move(String card, Place from, Place to, Event.Reason reason) {
    return new Event.MoveCard(card, from, to, reason, null, null);
  }

  private static CardKind kind(String id, int value, CardKind.Role role) {
    return new CardKind(
        id, id, "", role, value, new CardKind.Range(0, 9), 1, Zone.DECK, 0, List.of(), Map.of());
  }
}
