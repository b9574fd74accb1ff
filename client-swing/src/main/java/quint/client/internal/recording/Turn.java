package quint.client.internal.recording;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;

/**
 * A turn's share of a game's events.
 *
 * @param from the index of its first event
 * @param to the index after its last
 * @param checkpoint a table from a little before it, which saves folding the log from the start
 */
public record Turn(int number, PlayerId active, int from, int to, Checkpoint checkpoint) {
  /** A table for every turn of a long game would not fit in memory. */
  private static final int EVENTS_A_CHECKPOINT = 500;

  /** The table after so many of a game's events. */
  record Checkpoint(Table table, int at, List<Event> events) {}

  /** Every turn that has begun, so at least one. */
  static List<Turn> of(Transcript game) {
    List<Turn> turns = new ArrayList<>();
    List<Event> events = game.events();
    Table table = game.start();
    Checkpoint checkpoint = new Checkpoint(table, 0, events);
    int from = 0;
    for (int to = 1; to <= events.size(); to++) {
      if (events.get(to - 1) instanceof Event.EndTurn) {
        turns.add(new Turn(table.turn(), table.activePlayer(), from, to, checkpoint));
        table = table.after(events.subList(from, to));
        from = to;
        if (from - checkpoint.at() >= EVENTS_A_CHECKPOINT) {
          checkpoint = new Checkpoint(table, from, events);
        }
      }
    }
    turns.add(new Turn(table.turn(), table.activePlayer(), from, events.size(), checkpoint));
    return turns;
  }

  /** The table as the turn begins. */
  public Table table() {
    return checkpoint.table().after(checkpoint.events().subList(checkpoint.at(), from));
  }

  public String title() {
    return number() == 0 ? "Set-up" : "Turn " + number();
  }
}
