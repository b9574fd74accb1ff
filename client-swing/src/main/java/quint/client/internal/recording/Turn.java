package quint.client.internal.recording;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Event;
import quint.engine.Table;
import quint.engine.Transcript;

/**
 * A turn's share of a game's events. Its table saves folding the log from the start at every step.
 *
 * @param table as the turn begins
 * @param from the index of its first event
 * @param to the index after its last
 */
public record Turn(Table table, int from, int to) {
  /** Every turn that has begun, so at least one. */
  static List<Turn> of(Transcript game) {
    List<Turn> turns = new ArrayList<>();
    List<Event> events = game.events();
    Table table = game.start();
    int from = 0;
    for (int to = 1; to <= events.size(); to++) {
      if (events.get(to - 1) instanceof Event.EndTurn) {
        turns.add(new Turn(table, from, to));
        table = table.after(events.subList(from, to));
        from = to;
      }
    }
    turns.add(new Turn(table, from, events.size()));
    return turns;
  }

  public int number() {
    return table.turn();
  }

  public String title() {
    return number() == 0 ? "Set-up" : "Turn " + number();
  }
}
