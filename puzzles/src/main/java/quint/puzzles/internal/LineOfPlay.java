package quint.puzzles.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Recorder;
import quint.engine.Table;
import quint.engine.Zone;

/** One line of play so far: its answers, the cards that it played and the ideas that it used. */
final class LineOfPlay implements Recorder {
  private final List<Integer> answers = new ArrayList<>();
  private final List<String> played = new ArrayList<>();
  private final Set<Idea> ideas = EnumSet.noneOf(Idea.class);

  /** The cards in hand that did not come from a discard pile. */
  private final List<String> fresh = new ArrayList<>();

  private int playsThisTurn;
  private int changes;
  private @Nullable Place justChanged;

  LineOfPlay(Table start) {
    start.cards(Pile.of(Puzzle.SOLVER, Zone.HAND)).forEach(card -> fresh.add(card.id()));
  }

  LineOfPlay(LineOfPlay other) {
    answers.addAll(other.answers);
    played.addAll(other.played);
    ideas.addAll(other.ideas);
    fresh.addAll(other.fresh);
    playsThisTurn = other.playsThisTurn;
    changes = other.changes;
  }

  /** Gives an answer in a game, and follows what comes of it. */
  void answer(Game game, int index) {
    answers.add(index);
    game.recordTo(this);
    game.answer(index);
  }

  List<Integer> answers() {
    return answers;
  }

  /** The ids of the cards that were played, in order. */
  List<String> played() {
    return played;
  }

  /** A hash of which cards were played, whatever their order. */
  long playedKey() {
    return played.stream().mapToLong(id -> Dice.key(0, id.hashCode())).sum();
  }

  Set<Idea> ideas() {
    Set<Idea> all = EnumSet.noneOf(Idea.class);
    all.addAll(ideas);
    if (changes > 0) {
      all.add(Idea.CHANGE);
    }
    return all;
  }

  @Override
  public void event(Event event) {
    Place changed = null;
    if (event instanceof Event.MoveCard move) {
      noteHand(move);
      noteBoard(move);
    } else if (event instanceof Event.ChangeValue change && isMine(change.at(), Zone.BOARD)) {
      changes++;
      changed = change.at();
    } else if (event instanceof Event.EndTurn) {
      playsThisTurn = 0;
    }
    justChanged = changed;
  }

  private void noteHand(Event.MoveCard move) {
    boolean fromHand = isMine(move.from(), Zone.HAND);
    boolean wasFresh = fromHand && fresh.remove(move.card());
    boolean recalled = isIn(move.from(), Zone.DISCARD) || (fromHand && !wasFresh);
    if (isMine(move.to(), Zone.HAND) && !recalled) {
      fresh.add(move.card());
    }
    if (move.reason() == Event.Reason.PLAY) {
      played.add(move.card());
      if (++playsThisTurn > 1) {
        ideas.add(Idea.CHAIN);
      }
    }
    if (recalled && (move.reason() == Event.Reason.PLAY || isMine(move.to(), Zone.BOARD))) {
      ideas.add(Idea.RECALL);
    }
  }

  private void noteBoard(Event.MoveCard move) {
    Place from = move.from();
    if (isMine(move.to(), Zone.BOARD) && isIn(from, Zone.BOARD)) {
      ideas.add(isMine(from, Zone.BOARD) ? Idea.REORDER : Idea.TRADE);
    } else if (isMine(from, Zone.BOARD) && !isIn(move.to(), Zone.BOARD)) {
      ideas.add(Idea.DISCARD);
      // A value goes back to the printed one as its card leaves, which is not a CHANGE.
      changes -= Objects.equals(from, justChanged) ? 1 : 0;
    }
  }

  private static boolean isMine(@Nullable Place place, Zone zone) {
    return place != null && place.pile().is(zone) && place.holder() == Puzzle.SOLVER;
  }

  private static boolean isIn(@Nullable Place place, Zone zone) {
    return place != null && place.pile().is(zone);
  }
}
