package quint.saves.internal.position;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Table;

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

  /** Takes a trick's cards to have been played in turn by the players before the active one. */
  void inferWhoPlayed(Components components, PlayerId active) {
    lists.forEach(
        (pile, cards) -> {
          if (pile.holder() == null && components.rule(pile).look() == PileRule.Look.TRICK) {
            for (int at = 0; at < cards.size(); at++) {
              Card card = cards.get(at);
              PlayerId player =
                  PlayerId.of(
                      Math.floorMod(
                          active.ordinal() - cards.size() + at, components.players().size()));
              cards.set(
                  at,
                  new Card(
                      card.kind(),
                      card.value(),
                      card.knownTo(),
                      card.host(),
                      card.faceDown(),
                      card.playedBy() == null ? player : card.playedBy()));
            }
          }
        });
  }

  Table build(Components components, int turn, PlayerId active) {
    Table.Builder table = Table.builder(components).turn(turn).active(active);
    lists.forEach(table::addAll);
    return table.build();
  }
}
