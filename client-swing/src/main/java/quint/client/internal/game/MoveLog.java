package quint.client.internal.game;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.engine.Event;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/** Keeps a pane's account of the game in step with what the table has shown. */
final class MoveLog {
  /** Telling takes time, so a very long game that is loaded is told only from near its end. */
  private static final int MAX_RETOLD = 3000;

  private final TextPane pane;
  private @Nullable Narration narration;
  private int settled;
  private String latest = "";

  MoveLog(TextPane pane) {
    this.pane = pane;
  }

  /** The last thing that happened in this turn, or nothing. */
  String latest() {
    return latest;
  }

  void restart(Transcript transcript, Narrator voice) {
    List<Event> events = transcript.events();
    int from = Math.max(0, events.size() - MAX_RETOLD);
    while (from > 0 && !(events.get(from - 1) instanceof Event.EndTurn)) {
      from--;
    }
    narration = voice.follow(transcript.upTo(from));
    settled = 0;
    pane.set(List.of());
    add(events.subList(from, events.size()));
  }

  void add(List<Event> events) {
    for (Event event : events) {
      Objects.requireNonNull(narration).add(List.of(event));
      if (event instanceof Event.EndTurn || event instanceof Event.EndGame) {
        retell();
        settle();
        latest = event instanceof Event.EndTurn ? "" : latest;
      }
    }
    retell();
  }

  /** Adds a line that is not about the game's events, such as chat. */
  void note(String text) {
    pane.keepFirst(settled);
    pane.append(Paragraph.heading(text));
    settled++;
    retell();
  }

  /** A turn is told afresh as it grows, since a later event can change how an earlier one reads. */
  private void retell() {
    if (narration == null) {
      return;
    }
    pane.keepFirst(settled);
    List<Sentence> sentences = narration.peek();
    if (!sentences.isEmpty() && sentences.get(0).turn() > 0) {
      pane.append(Paragraph.faint("– Turn " + sentences.get(0).turn() + " –"));
    }
    for (Sentence sentence : sentences) {
      pane.append(Paragraph.plain(sentence.text()));
      latest = sentence.text();
    }
  }

  private void settle() {
    Objects.requireNonNull(narration).take();
    settled = pane.paragraphs().size();
  }
}
