package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.Table;
import quint.engine.Zone;

/** Watches one game for play that goes round in circles. */
public final class RepetitionDetector {
  private static final int REPEATS = 3;
  private static final int LONGEST_TURN = 200;

  /** An endless game would fill the heap. A loop is still found, unless it is longer than this. */
  private static final int POSITIONS_REMEMBERED = 20_000;

  private final List<String> plays = new ArrayList<>();

  /** For each position that has started a turn, how many cards had been played at those times. */
  private final Map<Long, List<Integer>> visits = new HashMap<>();

  private int playsBeforeThisTurn;
  private @Nullable Set<String> looping;

  public void played(String card) {
    plays.add(card);
  }

  void asked(int decisionOfTheTurn) {
    if (decisionOfTheTurn == LONGEST_TURN) {
      loopSince(playsBeforeThisTurn);
    }
  }

  public void turnStarts(Table table) {
    if (visits.size() == POSITIONS_REMEMBERED) {
      visits.clear();
      plays.clear();
    }
    playsBeforeThisTurn = plays.size();
    List<Integer> times = visits.computeIfAbsent(position(table), first -> new ArrayList<>());
    times.add(plays.size());
    if (times.size() == REPEATS) {
      loopSince(times.get(0));
    }
  }

  public boolean found() {
    return looping != null;
  }

  /** The cards that were played in the game's first loop. */
  public Set<String> cards() {
    return looping == null ? Set.of() : looping;
  }

  private void loopSince(int play) {
    if (looping == null) {
      looping = Set.copyOf(plays.subList(play, plays.size()));
    }
  }

  /**
   * A hash of whose turn it is, the hands in any order and the other piles in order. At a basic
   * table, decks and discards are left out: they go round while play stands still.
   */
  private static long position(Table table) {
    Components box = table.components();
    long hash = table.activePlayer().ordinal();
    for (Pile pile : box.piles()) {
      if (box.rule(pile).like() == Zone.HAND) {
        hash = Dice.key(hash, table.cards(pile).stream().mapToLong(RepetitionDetector::face).sum());
      } else if (pile.is(Zone.BOARD) || !box.isBasic()) {
        for (Card card : table.cards(pile)) {
          hash = Dice.key(hash, face(card));
        }
        hash = Dice.key(hash, 0);
      }
    }
    return hash;
  }

  private static long face(Card card) {
    long face = Dice.key(card.id().hashCode(), card.value());
    return card.numbers().isEmpty() ? face : Dice.key(face, card.numbers().toString().hashCode());
  }
}
