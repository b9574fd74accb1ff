package quint.effects;

import java.util.List;
import java.util.Optional;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;

/**
 * A step written in Java, for what YAML can't say. A jar lists its steps in {@code
 * META-INF/services/quint.effects.StepPlugin}. The same call must always give the same events, or
 * saves and network games will not replay.
 */
public interface StepPlugin {
  /** The step's name in YAML, such as {@code reverse-board}. */
  String name();

  /** The names of the step's settings, each of which is a number or a number expression. */
  default List<String> settings() {
    return List.of();
  }

  /** What the step does, as a clause of rules text such as "reverse your board". */
  String rulesText();

  /** Does the step, by emitting events. */
  void run(Call call);

  /** One use of a step. */
  interface Call {
    /** The table, after the events emitted so far. */
    Table table();

    /** The {@link #player} in a game for two. */
    Player me();

    /** The player whom the script calls "my". */
    default PlayerId player() {
      return PlayerId.of(me());
    }

    /** Where the card whose ability this is lies, if it is in the game. */
    Optional<Place> source();

    /** The value of one of {@link #settings}. */
    int setting(String name);

    /** A number from 0 to {@code bound - 1}, from the game's own seed. */
    int roll(int bound);

    /**
     * Applies a move or a change of value.
     *
     * @throws Refusal if it does not fit the table
     */
    void emit(Event event);
  }
}
