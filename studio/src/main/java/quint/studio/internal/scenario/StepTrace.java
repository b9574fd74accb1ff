package quint.studio.internal.scenario;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Origin;
import quint.engine.Recorder;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/** The steps of a pack that ran, each with what it did to the table. */
final class StepTrace implements Recorder {
  private static final int MOST_LINES = 60;

  private record RecordedStep(Origin origin, int firstEvent) {}

  private final Transcript start;
  private final int format;
  private final List<Event> events = new ArrayList<>();
  private final List<RecordedStep> steps = new ArrayList<>();

  /** Records a game from its start table, so the transcript's own events are recorded again. */
  StepTrace(Transcript game, int format) {
    this.format = format;
    this.start = game.upTo(0);
  }

  @Override
  public void event(Event event) {
    events.add(event);
  }

  @Override
  public void step(Origin origin) {
    steps.add(new RecordedStep(origin, events.size()));
  }

  /** The cards that were played, created or changed, or whose abilities did something. */
  Set<String> cards() {
    Set<String> cards = new HashSet<>();
    for (Event event : events) {
      if (event instanceof Event.MoveCard move) {
        Optional.ofNullable(move.cause()).ifPresent(cards::add);
        if (move.reason() == Event.Reason.PLAY || move.from() == null) {
          cards.add(move.card());
        }
      } else if (event instanceof Event.ChangeValue change) {
        Optional.ofNullable(change.cause()).ifPresent(cards::add);
      }
    }
    return cards;
  }

  List<Sentence> sentences() {
    return new Narrator().follow(start).add(events).take();
  }

  /** A heading, then a line for each step with the sentences that it finished beside it. */
  List<String> lines() {
    Deque<Sentence> sentences = new ArrayDeque<>(sentences());
    int width = steps.stream().mapToInt(step -> label(step).length()).max().orElse(0);
    List<String> lines = new ArrayList<>();
    for (int at = 0; at < steps.size(); at++) {
      int end = at + 1 < steps.size() ? steps.get(at + 1).firstEvent() : events.size();
      String label = label(steps.get(at));
      do {
        boolean told = !sentences.isEmpty() && endOf(sentences.getFirst()) <= end;
        String sentence = told ? sentences.removeFirst().text() : "";
        lines.add(
            ("  " + label + " ".repeat(width + 2 - label.length()) + sentence).stripTrailing());
        label = "";
      } while (!sentences.isEmpty() && endOf(sentences.getFirst()) <= end);
    }
    int leftOut = Math.max(0, lines.size() - MOST_LINES);
    lines.subList(0, leftOut).clear();
    lines.add(
        0,
        leftOut == 0 ? "Steps that ran:" : "Steps that ran (the last " + MOST_LINES + " lines):");
    return lines;
  }

  /**
   * The index after the last event that a sentence tells of. A turn's last sentence also covers the
   * untold events up to the turn's end, which later steps made.
   */
  private int endOf(Sentence sentence) {
    if (format < 2 || !(events.get(sentence.to() - 1) instanceof Event.EndTurn)) {
      return sentence.to();
    }
    for (int end = sentence.to() - 1; end > sentence.from(); end--) {
      if (isTold(events.get(end - 1))) {
        return end;
      }
    }
    return sentence.to();
  }

  private boolean isTold(Event event) {
    Components components = start.rules().components();
    if (event instanceof Event.ChangeValue change) {
      return !change.told()
          && (change.number() == null || change.cause() != null)
          && components.counter(change.card()).logged()
          && components.kind(change.card()).orElseThrow().role() != CardKind.Role.EFFECT;
    } else if (event instanceof Event.Choose choice) {
      return choice.manner() == Event.Manner.SHOWN
          || choice.answer() instanceof Answer.Option
          || choice.answer() instanceof Answer.Amount;
    }
    return true;
  }

  private static String label(RecordedStep step) {
    return step.origin().file() + ":" + step.origin().line() + " " + step.origin().step();
  }
}
