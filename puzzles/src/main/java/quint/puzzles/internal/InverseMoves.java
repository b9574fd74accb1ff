package quint.puzzles.internal;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.GoalRows;
import quint.engine.Pile;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * Guesses what a table was a turn earlier, by reversing generic moves and value changes at random.
 * It knows nothing of abilities, so most guesses are wrong, and the engine must confirm them.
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
    this.handSize = dealt.cards(Pile.of(Puzzle.SOLVER, Zone.HAND)).size();
    this.boardLimit = dealt.components().zone(Zone.BOARD).limit();
    this.dice = dice;
  }

  boolean hasCards() {
    return !kinds.isEmpty();
  }

  /** A table on which the solver has just laid a row of the goal. */
  PuzzleDraft won(GoalRows goal, Tier tier) {
    PuzzleDraft won = new PuzzleDraft();
    pick(goal.rows()).forEach(value -> won.board.add(cardWithValue(value, won)));
    for (int left = Math.min(boardLimit, pick(tier.theirBoard())); left > 0; left--) {
      won.theirBoard.add(Card.of(pick(kinds)));
    }
    for (int left = pick(tier.discardPile()); left > 0; left--) {
      won.discard.add(randomCard(won));
    }
    while (won.spare.size() < handSize) {
      won.spare.add(randomCard(won));
    }
    return won;
  }

  /**
   * A guess at the table before a turn that used some ideas, if one can be made.
   *
   * @param mayDiscard whether a card may also have left the board before any was played
   */
  Optional<PuzzleDraft> before(PuzzleDraft later, Set<Idea> ideas, boolean mayDiscard) {
    PuzzleDraft draft = later.copy();
    int plays = ideas.contains(Idea.CHAIN) ? 2 : 1;
    boolean recalls = ideas.contains(Idea.RECALL);
    if (recalls && !draft.needed.isEmpty()) {
      draft.discard.add(take(draft.needed));
    } else if (recalls) {
      return Optional.empty();
    }
    while (draft.hand().size() > Math.max(0, handSize - plays)) {
      boolean drawsNeeded = draft.spare.isEmpty() || (!draft.needed.isEmpty() && flipCoin());
      draft.deck.add(0, take(drawsNeeded ? draft.needed : draft.spare));
    }
    boolean discardsFirst = flipCoin();
    if (ideas.contains(Idea.DISCARD) && !discardsFirst) {
      undoDiscard(draft);
    }
    if (draft.board.size() < plays) {
      return Optional.empty();
    }
    int played = undoAbility(draft, ideas);
    undoPlay(draft, played);
    for (int more = 1; more < plays; more++) {
      undoPlay(draft, dice.below(draft.board.size()));
    }
    if (ideas.contains(Idea.DISCARD) ? discardsFirst || flipCoin() : mayDiscard && flipCoin()) {
      undoDiscard(draft);
    }
    return Optional.of(draft).filter(PuzzleDraft::isPlausible);
  }

  /** Returns the slot of the card that is supposed to have done it. */
  private int undoAbility(PuzzleDraft draft, Set<Idea> ideas) {
    List<Card> board = draft.board;
    int slot = dice.below(board.size());
    int played = dice.below(board.size());
    if (ideas.contains(Idea.CHANGE)) {
      int by = (flipCoin() ? 1 : -1) * (1 + dice.below(2));
      for (int changed : flipCoin() ? List.of(slot) : List.of(played - 1, played + 1)) {
        undoChange(draft, changed, by);
      }
    }
    if (ideas.contains(Idea.REORDER)) {
      int other = flipCoin() ? (slot + 1) % board.size() : dice.below(board.size());
      Collections.swap(board, slot, other);
    }
    if (ideas.contains(Idea.TRADE) && !draft.theirBoard.isEmpty()) {
      Card given = randomCard(draft);
      draft.theirBoard.set(dice.below(draft.theirBoard.size()), board.set(slot, given));
    }
    return played;
  }

  /** Mostly the card turns out to have had its printed value, which reads more easily. */
  private void undoChange(PuzzleDraft draft, int slot, int by) {
    if (slot < 0 || slot >= draft.board.size()) {
      return;
    }
    Card card = draft.board.get(slot);
    int value = card.value() - by;
    if (card.kind().range().contains(value)) {
      draft.board.set(
          slot, dice.below(4) == 0 ? card.withValue(value) : cardWithValue(value, draft));
    }
  }

  private void undoDiscard(PuzzleDraft draft) {
    List<Card> board = draft.board;
    if (board.size() < boardLimit) {
      int slot = dice.below(4) == 0 ? dice.below(board.size() + 1) : flipCoin() ? 0 : board.size();
      board.add(
          slot, draft.discard.isEmpty() || flipCoin() ? randomCard(draft) : take(draft.discard));
    }
  }

  private void undoPlay(PuzzleDraft draft, int slot) {
    Card card = draft.board.remove(slot);
    draft.needed.add(
        Card.of((card.isChanged() ? cardWithValue(card.value(), draft) : card).kind()));
  }

  /** A card with this value, printed if a card that has it is left. */
  private Card cardWithValue(int value, PuzzleDraft draft) {
    List<CardKind> printed =
        kinds.stream().filter(kind -> kind.value() == value && draft.copiesLeft(kind) > 0).toList();
    Card card = printed.isEmpty() ? randomCard(draft) : Card.of(pick(printed));
    return card.withValue(card.kind().range().clamp(value));
  }

  private Card randomCard(PuzzleDraft draft) {
    CardKind kind = pick(kinds);
    for (int tries = 0; tries < kinds.size() && draft.copiesLeft(kind) <= 0; tries++) {
      kind = pick(kinds);
    }
    return Card.of(kind);
  }

  private Card take(List<Card> cards) {
    return cards.remove(dice.below(cards.size()));
  }

  private <T> T pick(List<T> items) {
    return items.get(dice.below(items.size()));
  }

  private boolean flipCoin() {
    return dice.below(2) == 0;
  }
}
