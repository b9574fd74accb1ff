package quint.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import quint.engine.Dice;
import quint.engine.PlayerId;
import quint.engine.internal.program.LastKnown;

/**
 * What a turn remembers besides its table and its running sequences: what has been played and used,
 * and how the cards that have just left the boards last were. Immutable, so copies share it.
 */
record TurnMemory(List<Use> uses, List<Departure> departures) {
  static final TurnMemory EMPTY = new TurnMemory(List.of(), List.of());

  /** Stands for playing a card, among the abilities that can be used. */
  static final int PLAY = 0;

  /**
   * A player's use of an ability, which is that of a card or of none. Below 0, it is instead the
   * aim at a card of the ability in that frame.
   */
  record Use(int ability, int card, int player) {}

  /** A card that the ability in a frame has moved off the boards, with the links that it had. */
  record Departure(int card, int frame, LastKnown was, CardStates links) {
    Departure renumbered(IntUnaryOperator renumber) {
      return new Departure(
          renumber.applyAsInt(card),
          frame,
          new LastKnown(
              was.value(),
              was.slot(),
              renumber.applyAsInt(was.left()),
              renumber.applyAsInt(was.right()),
              was.numbers()),
          links.renumbered(renumber, (same, index) -> false));
    }
  }

  TurnMemory with(Use use) {
    return uses.contains(use)
        ? this
        : new TurnMemory(Stream.concat(uses.stream(), Stream.of(use)).toList(), departures);
  }

  TurnMemory withoutAimsAt(int card) {
    Predicate<Use> aims = use -> use.ability() < 0 && use.card() == card;
    return uses.stream().noneMatch(aims)
        ? this
        : new TurnMemory(uses.stream().filter(aims.negate()).toList(), departures);
  }

  TurnMemory with(Departure latest) {
    List<Departure> all = new ArrayList<>(departures);
    all.removeIf(earlier -> earlier.card() == latest.card());
    all.add(latest);
    return new TurnMemory(uses, all);
  }

  /** Without the departures that this frame, or one above it, has caused. */
  TurnMemory leaving(int frame) {
    return departures.isEmpty() || departures.get(departures.size() - 1).frame() < frame
        ? this
        : new TurnMemory(uses, departures.stream().filter(one -> one.frame() < frame).toList());
  }

  /** For a view, which may not know how a secret card was. */
  TurnMemory renumbered(IntUnaryOperator renumber, IntPredicate isSecret) {
    IntUnaryOperator unlessNone = card -> card < 0 ? card : renumber.applyAsInt(card);
    return equals(EMPTY)
        ? this
        : new TurnMemory(
            uses.stream()
                .map(use -> new Use(use.ability(), unlessNone.applyAsInt(use.card()), use.player()))
                .toList(),
            departures.stream()
                .filter(one -> !isSecret.test(one.card()))
                .map(one -> one.renumbered(unlessNone))
                .toList());
  }

  long stirredInto(long before) {
    long hash = before;
    for (int at = 0; at < uses.size(); at++) {
      Use use = uses.get(at);
      hash =
          Dice.key(
              hash,
              (long) use.ability() << 32
                  | use.card() * PlayerId.MOST + use.player() + PlayerId.MOST);
    }
    for (int at = 0; at < departures.size(); at++) {
      Departure one = departures.get(at);
      hash =
          one.links().stirredInto(Dice.key(hash, (long) one.was().hashCode() << 32 | one.card()));
    }
    return hash;
  }
}
