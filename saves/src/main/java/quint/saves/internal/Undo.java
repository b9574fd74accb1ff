package quint.saves.internal;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Transcript;

/**
 * Undo and redo for the people in a game. Each step is one of their answers with all that followed
 * it; give the result to {@link Match#rewind}. Chance is keyed by seed and turn, so taking an
 * answer back rerolls nothing. Not thread-safe.
 */
public final class Undo {
  private final Set<Player> people;

  /** The furthest that play has gone along the present line. */
  private @Nullable Transcript furthest;

  /** Undoes the answers of these seats. */
  public Undo(Set<Player> people) {
    this.people = Set.copyOf(people);
  }

  public boolean canUndo(Transcript now) {
    return now.events().stream().anyMatch(this::isByAPerson);
  }

  /** The game at the last prompt that a person answered. */
  public Optional<Transcript> undo(Transcript now) {
    for (int at = now.events().size() - 1; at >= 0; at--) {
      if (isByAPerson(now.events().get(at))) {
        furthest = lineThrough(now).orElse(now);
        return Optional.of(now.upTo(at));
      }
    }
    return Optional.empty();
  }

  /** False once play has left the line that was undone. */
  public boolean canRedo(Transcript now) {
    return lineThrough(now).isPresent();
  }

  /** The game with the last undone answer given again, up to a person's next prompt. */
  public Optional<Transcript> redo(Transcript now) {
    return lineThrough(now)
        .map(
            line -> {
              int at = now.events().size() + 1;
              while (at < line.events().size() && !isByAPerson(line.events().get(at))) {
                at++;
              }
              return line.upTo(at);
            });
  }

  private Optional<Transcript> lineThrough(Transcript now) {
    int size = now.events().size();
    return Optional.ofNullable(furthest)
        .filter(line -> line.seed() == now.seed() && line.start().equals(now.start()))
        .filter(
            line ->
                size < line.events().size() && line.events().subList(0, size).equals(now.events()));
  }

  private boolean isByAPerson(Event event) {
    if (event instanceof Event.EndGame end && end.ending() == Event.Ending.RESIGNED) {
      return people.stream().anyMatch(person -> !end.winner().is(person));
    }
    return event instanceof Event.Choose choice
        && choice.manner() == Event.Manner.ASKED
        && people.contains(choice.player());
  }
}
