package quint.ai.internal.reasons;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/**
 * One step of a line of play: a choice, and what comes of it.
 *
 * @param table afterwards, as the mover would see it
 */
public record PlayStep(String text, Table table) {
  private static final int MOST = 16;

  /** A step of so many characters takes no further sentence. */
  private static final int LONG = 80;

  /** Tells the events of an imagined deal as one player would see them. */
  public static List<PlayStep> of(
      Table before, List<Event> events, PlayerId viewer, Narrator narrator) {
    List<PlayStep> steps = new ArrayList<>();
    Table table = before;
    for (Sentence sentence : narrator.limitedTo(viewer).tell(before, events)) {
      List<Event> told = events.subList(sentence.from(), sentence.to());
      table = table.after(told);
      boolean isChoice =
          told.stream()
              .anyMatch(
                  event ->
                      event instanceof Event.Choose choice
                          && choice.manner() != Event.Manner.SHOWN);
      boolean isNew =
          isChoice || steps.isEmpty() || steps.get(steps.size() - 1).text().length() > LONG;
      if (isNew && steps.size() == MOST) {
        break;
      }
      String earlier = isNew ? "" : steps.remove(steps.size() - 1).text() + " ";
      steps.add(new PlayStep(earlier + sentence.text() + ".", table.seenBy(viewer)));
    }
    return steps;
  }
}
