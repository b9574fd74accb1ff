package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Transcript;

/**
 * Finds where undo and redo lead. A step is one move of the people at a screen, with all that
 * followed it. Chance is keyed by seed and turn, so taking a move back rerolls nothing.
 */
final class Undo {
  private final Set<PlayerId> people;
  private final int fixed;

  /** The furthest that play has gone along the present line. */
  private @Nullable Transcript furthest;

  /** Undoes the answers of these players, but none among the game's first {@code fixed} events. */
  Undo(Set<PlayerId> people, int fixed) {
    this.people = Set.copyOf(people);
    this.fixed = fixed;
  }

  boolean canUndo(List<Event> now) {
    return !people.isEmpty() && now.stream().skip(fixed).anyMatch(this::isByAPerson);
  }

  /** False once play has left the line that was undone. */
  boolean canRedo(List<Event> now) {
    return furthest != null
        && now.size() < furthest.events().size()
        && furthest.events().subList(0, now.size()).equals(now);
  }

  Optional<Transcript> undo(Transcript now) {
    if (!canRedo(now.events())) {
      furthest = now;
    }
    return wholeMove(now, this::beforeLastAnswer);
  }

  Optional<Transcript> redo(Transcript now) {
    return wholeMove(now, this::afterNextAnswer);
  }

  /** The game at the last prompt that a person answered. */
  Optional<Transcript> beforeLastAnswer(Transcript now) {
    for (int at = now.events().size() - 1; at >= fixed; at--) {
      if (isByAPerson(now.events().get(at))) {
        return Optional.of(now.upTo(at));
      }
    }
    return Optional.empty();
  }

  private Optional<Transcript> afterNextAnswer(Transcript now) {
    if (furthest == null || !canRedo(now.events())) {
      return Optional.empty();
    }
    int at = now.events().size() + 1;
    while (at < furthest.events().size() && !isByAPerson(furthest.events().get(at))) {
      at++;
    }
    return Optional.of(furthest.upTo(at));
  }

  /** Steps once, and on past any prompt at which a card is still waiting for its slot. */
  private static Optional<Transcript> wholeMove(
      Transcript now, Function<Transcript, Optional<Transcript>> step) {
    return step.apply(now).map(to -> awaitsSlot(to.game()) ? wholeMove(to, step).orElse(to) : to);
  }

  private static boolean awaitsSlot(Game game) {
    return game.isWaiting() && game.prompt().answers().get(0) instanceof Answer.Slot;
  }

  private boolean isByAPerson(Event event) {
    if (event instanceof Event.EndGame end && end.ending() == Event.Ending.RESIGNED) {
      return people.stream().anyMatch(person -> !end.result().isWonBy(person));
    }
    return event instanceof Event.Choose choice
        && choice.manner() == Event.Manner.ASKED
        && people.contains(choice.by());
  }
}
