package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.TurnOrder;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;

/** The lists of cards that a table is being put together from. */
final class TableDraft {
  private final Map<Pile, List<Card>> lists = new HashMap<>();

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
    for (CardKind kind : components.kinds()) {
      for (Pile board :
          kind.role() == CardKind.Role.COUNTER ? components.startingPiles(kind) : List.<Pile>of()) {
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
          if (pile.holder() == null && components.rule(pile).look() == PileRule.Look.TRICK) {
            PlayerId player = active;
            for (int at = cards.size() - 1; at >= 0; at--) {
              Card card = cards.get(at);
              player = before(player, components.players().size());
              cards.set(at, card.owner() == null ? card.withOwner(player) : card);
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
