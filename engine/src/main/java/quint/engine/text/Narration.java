package quint.engine.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quint.engine.Event;
import quint.engine.Table;
import quint.engine.Transcript;

/**
 * One game, told as it goes on. Unlike {@link Narrator#tell} it knows the rules, so it can say
 * which option a player declines. A sentence's range counts from the game's first event. Not
 * thread-safe.
 */
public final class Narration {
  private final Narrator narrator;
  private final DeclinedOptions options;
  private final List<Event> untold = new ArrayList<>();
  private final Map<Integer, String> declined = new HashMap<>();
  private final List<String> lines = new ArrayList<>();
  private Table table;
  private int told;

  Narration(Narrator narrator, Transcript soFar, DeclinedOptions options) {
    this.narrator = narrator;
    this.options = options;
    this.table = soFar.table();
    this.told = soFar.events().size();
  }

  /** Adds the game's next events, hidden cards included, and returns this narration. */
  public Narration add(List<Event> events) {
    declined.putAll(options.read(events, untold.size()));
    untold.addAll(events);
    return this;
  }

  /** The sentences for the events that have been added since the last call. */
  public List<Sentence> take() {
    List<Sentence> sentences = narrator.tell(table, untold, declined, told, lines);
    table = table.after(untold);
    told += untold.size();
    untold.clear();
    declined.clear();
    return sentences;
  }
}
