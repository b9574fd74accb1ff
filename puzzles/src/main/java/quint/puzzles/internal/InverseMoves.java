package quint.puzzles.internal;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.GoalRows;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * Guesses what a table was a turn earlier, by reversing generic moves and value changes at random.
 * It knows no card, so most guesses are wrong, and the engine must confirm them.
 */
final class InverseMoves {
  private final List<CardKind> kinds;
  private final int handSize;
  private final int boardLimit;
  private final Dice dice;

  /** {@code dealt} is a table just after set-up. */
  InverseMoves(Table dealt, Dice dice) {
    this.kinds =
        dealt.components().kinds().stream()
            .filter(kind -> !kind.isMarker() && kind.copies() > 0)
            .toList();
    this.handSize = dealt.cards(Puzzle.SOLVER, Zone.HAND).size();
    this.boardLimit = dealt.components().zone(Zone.BOARD).limit();
    this.dice = dice;
  }

  boolean hasCards() {
    return !kinds.isEmpty();
  }

  /** A table on which the solver has just laid a row of the goal. */
  PuzzleDraft won(GoalRows goal, Tier tier) {
    PuzzleDraft won = new PuzzleDraft();
    any(goal.rows()).forEach(value -> won.board.add(showing(value, won)));
    for (int left = Math.min(boardLimit, any(tier.theirBoard())); left > 0; left--) {
      won.theirBoard.add(Card.of(any(kinds)));
    }
    for (int left = any(tier.discardPile()); left > 0; left--) {
      won.discard.add(another(won));
    }
    while (won.spare.size() < handSize) {
      won.spare.add(another(won));
    }
    return won;
  }

  /**
   * A guess at the table before a turn that used some ideas, if one can be made.
   *
   * @param mayDiscard whether a card may also have left the board before any was played
   */
  Optional<PuzzleDraft> before(PuzzleDraft later, Set<Idea> ideas, boolean mayDiscard) {
    PuzzleDraft sketch = later.copy();
    int plays = ideas.contains(Idea.CHAIN) ? 2 : 1;
    boolean recalls = ideas.contains(Idea.RECALL);
    if (recalls && !sketch.needed.isEmpty()) {
      sketch.discard.add(take(sketch.needed));
    } else if (recalls) {
      return Optional.empty();
    }
    while (sketch.hand().size() > Math.max(0, handSize - plays)) {
      boolean drawsNeeded = sketch.spare.isEmpty() || (!sketch.needed.isEmpty() && coin());
      sketch.deck.add(0, take(drawsNeeded ? sketch.needed : sketch.spare));
    }
    boolean discardsFirst = coin();
    if (ideas.contains(Idea.DISCARD) && !discardsFirst) {
      undiscard(sketch);
    }
    if (sketch.board.size() < plays) {
      return Optional.empty();
    }
    int played = undoAbility(sketch, ideas);
    unplay(sketch, played);
    for (int more = 1; more < plays; more++) {
      unplay(sketch, dice.below(sketch.board.size()));
    }
    if (ideas.contains(Idea.DISCARD) ? discardsFirst || coin() : mayDiscard && coin()) {
      undiscard(sketch);
    }
    return Optional.of(sketch).filter(PuzzleDraft::isPlausible);
  }

  /** Returns the slot of the card that is supposed to have done it. */
  private int undoAbility(PuzzleDraft sketch, Set<Idea> ideas) {
    List<Card> board = sketch.board;
    int slot = dice.below(board.size());
    int played = dice.below(board.size());
    if (ideas.contains(Idea.CHANGE)) {
      int by = (coin() ? 1 : -1) * (1 + dice.below(2));
      for (int changed : coin() ? List.of(slot) : List.of(played - 1, played + 1)) {
        unchange(sketch, changed, by);
      }
    }
    if (ideas.contains(Idea.REORDER)) {
      int other = coin() ? (slot + 1) % board.size() : dice.below(board.size());
      Collections.swap(board, slot, other);
    }
    if (ideas.contains(Idea.TRADE) && !sketch.theirBoard.isEmpty()) {
      Card given = another(sketch);
      sketch.theirBoard.set(dice.below(sketch.theirBoard.size()), board.set(slot, given));
    }
    return played;
  }

  /** Mostly the card turns out to have had its printed value, which reads more easily. */
  private void unchange(PuzzleDraft sketch, int slot, int by) {
    if (slot < 0 || slot >= sketch.board.size()) {
      return;
    }
    Card card = sketch.board.get(slot);
    int value = card.value() - by;
    if (card.kind().range().contains(value)) {
      sketch.board.set(slot, dice.below(4) == 0 ? card.withValue(value) : showing(value, sketch));
    }
  }

  private void undiscard(PuzzleDraft sketch) {
    List<Card> board = sketch.board;
    if (board.size() < boardLimit) {
      int slot = dice.below(4) == 0 ? dice.below(board.size() + 1) : coin() ? 0 : board.size();
      board.add(slot, sketch.discard.isEmpty() || coin() ? another(sketch) : take(sketch.discard));
    }
  }

  private void unplay(PuzzleDraft sketch, int slot) {
    Card card = sketch.board.remove(slot);
    sketch.needed.add(Card.of((card.isChanged() ? showing(card.value(), sketch) : card).kind()));
  }

  /** A card with this value, printed if a card that has it is left. */
  private Card showing(int value, PuzzleDraft sketch) {
    List<CardKind> printed =
        kinds.stream()
            .filter(kind -> kind.value() == value && sketch.copiesLeft(kind) > 0)
            .toList();
    Card card = printed.isEmpty() ? another(sketch) : Card.of(any(printed));
    return card.withValue(card.kind().range().clamp(value));
  }

  private Card another(PuzzleDraft sketch) {
    CardKind kind = any(kinds);
    for (int tries = 0; tries < kinds.size() && sketch.copiesLeft(kind) <= 0; tries++) {
      kind = any(kinds);
    }
    return Card.of(kind);
  }

  private Card take(List<Card> cards) {
    return cards.remove(dice.below(cards.size()));
  }

  private <T> T any(List<T> items) {
    return items.get(dice.below(items.size()));
  }

  private boolean coin() {
    return dice.below(2) == 0;
  }
}
