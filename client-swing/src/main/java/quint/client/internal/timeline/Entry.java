package quint.client.internal.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import quint.engine.Event;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/**
 * A line of a timeline: a turn's heading, or a sentence.
 *
 * @param at how many events have happened once it has been read
 */
record Entry(String text, int at, boolean heading) {
  /** The lines for a whole game, each further on than the last. */
  static List<Entry> tell(
      List<Turn> turns, List<Event> events, Function<Turn, String> headings, Narrator narrator) {
    List<Entry> entries = new ArrayList<>();
    for (Turn turn : turns) {
      entries.add(new Entry(headings.apply(turn), turn.from(), true));
      for (Sentence sentence :
          narrator.tell(turn.table(), events.subList(turn.from(), turn.to()))) {
        int end = turn.from() + sentence.to();
        // The event that ends a turn belongs to the next heading.
        int at = events.get(end - 1) instanceof Event.EndTurn ? end - 1 : end;
        if (at > entries.get(entries.size() - 1).at()) {
          entries.add(new Entry(sentence.text(), at, false));
        }
      }
    }
    if (entries.get(entries.size() - 1).at() < events.size()) {
      entries.add(new Entry("A move is half made", events.size(), false));
    }
    return entries;
  }
}
