package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.TurnOrder;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;

/** The lists of cards that a table is being put together from. */
final class TableDraft {
  private final Map<Pile, List<Card>> lists = new HashMap<>();

  /** The cards of a trick that nobody has played. */
  private final Set<Place> unplayed = new HashSet<>();

  /** The counters that a board has only as its list gives them. */
  private final Set<Map.Entry<Pile, CardKind>> listed = new HashSet<>();

  /** Whether a pile's cards are taken to have been played in turn. */
  static boolean isTrick(Components components, Pile pile) {
    return pile.holder() == null && components.rule(pile).look() == PileRule.Look.TRICK;
  }

  /** The counters that start in a pile, in the pack's order. */
  static List<CardKind> counters(Components components, Pile pile) {
    return components.kinds().stream()
        .filter(kind -> kind.role() == CardKind.Role.COUNTER)
        .filter(kind -> components.startingPiles(kind).contains(pile))
        .toList();
  }

  /** Notes that nobody has played the next card to be added to a pile. */
  void noteUnplayed(Pile pile) {
    unplayed.add(pile.at(cards(pile).size()));
  }

  /** Has a counter neither added to a board nor moved on it. */
  void leaveAsListed(Pile board, CardKind counter) {
    listed.add(Map.entry(board, counter));
  }

  /** The list itself, to be changed. */
  List<Card> cards(Pile pile) {
    return lists.computeIfAbsent(pile, none -> new ArrayList<>());
  }

  /** How many cards count towards a pile's limit. */
  int size(Pile pile) {
    return (int) cards(pile).stream().filter(card -> !card.kind().isMarker()).count();
  }

  /**
   * Puts a board's counters in the pack's order, and adds each that is missing at its starting
   * value.
   */
  void completeCounters(Components components) {
    for (Pile board : components.piles()) {
      for (CardKind kind : counters(components, board)) {
        if (listed.contains(Map.entry(board, kind))) {
          continue;
        }
        List<Card> cards = cards(board);
        Card counter =
            cards.stream()
                .filter(card -> card.id().equals(kind.id()))
                .findFirst()
                .orElse(Card.of(kind));
        cards.remove(counter);
        int firstEffect =
            (int)
                cards.stream()
                    .takeWhile(card -> card.kind().role() != CardKind.Role.EFFECT)
                    .count();
        cards.addAll(firstEffect, Collections.nCopies(Math.min(1, kind.copies()), counter));
      }
    }
  }

  /**
   * Takes a trick's cards to have been played in turn by those before the active player who are
   * still in.
   */
  void inferWhoPlayed(Components components, PlayerId active) {
    lists.forEach(
        (pile, cards) -> {
          if (isTrick(components, pile)) {
            PlayerId player = active;
            for (int at = cards.size() - 1; at >= 0; at--) {
              if (!unplayed.contains(pile.at(at))) {
                Card card = cards.get(at);
                player = before(player, components.players().size());
                cards.set(at, card.owner() == null ? card.withOwner(player) : card);
              }
            }
          }
        });
  }

  /** The nearest player who is still in, against the direction of play. */
  private PlayerId before(PlayerId player, int seats) {
    int step = isSet(null, TurnOrder.REVERSED) ? 1 : -1;
    return IntStream.rangeClosed(1, seats)
        .mapToObj(away -> PlayerId.of(Math.floorMod(player.ordinal() + away * step, seats)))
        .filter(other -> !isSet(other, CounterRule.OUT))
        .findFirst()
        .orElse(player);
  }

  /** Only reads the lists, since it runs while they are gone through. */
  private boolean isSet(@Nullable PlayerId holder, String counter) {
    return lists.getOrDefault(Pile.of(holder, Zone.BOARD), List.of()).stream()
        .anyMatch(
            card ->
                card.kind().role() == CardKind.Role.COUNTER
                    && card.id().equals(counter)
                    && card.value() != 0);
  }

  Table build(Components components, int turn, PlayerId active) {
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    lists.forEach(table::addAll);
    return table.build();
  }
}
