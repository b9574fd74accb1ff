package quint.presenter.internal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quint.engine.Answer;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/**
 * The cards that each of several people at one screen was shown alone. The log is for them all, and
 * the table draws a card outside a hand as a back, so nothing else would tell them.
 */
final class PrivateNews implements Match.Listener {
  private final Set<PlayerId> people;
  private final Narrator names;
  private final Map<PlayerId, List<String>> unread = new EnumMap<>(PlayerId.class);

  PrivateNews(Set<PlayerId> people, Narrator names) {
    this.people = people;
    this.names = names;
  }

  /** What a person has been shown since their last answer, or empty. */
  String of(PlayerId person) {
    return String.join(" ", unread.getOrDefault(person, List.of()));
  }

  void read(PlayerId person) {
    unread.remove(person);
  }

  @Override
  public void began(Transcript transcript) {
    unread.clear();
  }

  @Override
  public void happened(Table before, List<Event> events) {
    Components box = before.components();
    if (people.size() < 2 || box.isBasic()) {
      return;
    }
    for (int at = 0; at < events.size(); at++) {
      if (events.get(at) instanceof Event.Choose shown
          && shown.manner() == Event.Manner.SHOWN
          && shown.answer() instanceof Answer.Pick pick
          && !shown.shownTo().equals(box.everyone())
          && box.rule(pick.place().pile()).like() != Zone.HAND) {
        Table table = before.after(events.subList(0, at));
        people.stream()
            .filter(shown.shownTo()::includes)
            .forEach(person -> note(person, table, pick));
      }
    }
  }

  private void note(PlayerId person, Table table, Answer.Pick pick) {
    Prompt naming = new Prompt(person, "", null, List.of(pick), List.of());
    unread
        .computeIfAbsent(person, none -> new ArrayList<>())
        .add("You see " + names.labels(table, naming).get(0) + ".");
  }
}
