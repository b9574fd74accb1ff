package quint.client.internal.recording;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Event;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.presenter.internal.Lineup;

/**
 * A line of a timeline: a turn's heading, or a sentence.
 *
 * @param at how many events have happened once it has been read
 */
public record TimelineLine(String text, int at, boolean heading) {
  /** The lines for a whole game, each further on than the last. Equal texts share their memory. */
  static List<TimelineLine> tell(
      List<Turn> turns, Transcript game, Lineup players, Narrator narrator) {
    List<Event> events = game.events();
    Narration narration = narrator.follow(game.upTo(0));
    List<TimelineLine> lines = new ArrayList<>();
    for (Turn turn : turns) {
      String player = turn.number() == 0 ? "" : " · " + players.name(turn.active());
      lines.add(new TimelineLine((turn.title() + player).intern(), turn.from(), true));
      for (Sentence sentence : narration.add(events.subList(turn.from(), turn.to())).take()) {
        int end = sentence.to();
        // The event that ends a turn belongs to the next heading.
        int at = events.get(end - 1) instanceof Event.EndTurn ? end - 1 : end;
        if (at > lines.get(lines.size() - 1).at()) {
          lines.add(new TimelineLine(sentence.text().intern(), at, false));
        }
      }
    }
    if (lines.get(lines.size() - 1).at() < events.size()) {
      lines.add(new TimelineLine("A move is half made", events.size(), false));
    }
    return lines;
  }
}
