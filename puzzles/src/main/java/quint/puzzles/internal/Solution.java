package quint.puzzles.internal;

import java.util.ArrayList;
import java.util.List;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.text.Narrator;

/**
 * One way to win, against the opponent's hardest answers.
 *
 * @param answers the index of each answer in turn, the opponent's included
 * @param moves a line for each turn; it has card names in it, so show it as plain text
 * @param played the cards that are played, in order
 * @param end the won table
 */
public record Solution(
    List<Integer> answers, List<String> moves, List<CardKind> played, Table end) {
  private static final Narrator NARRATOR =
      new Narrator("You", "the opponent").addressing(Puzzle.SOLVER);

  public Solution {
    answers = List.copyOf(answers);
    moves = List.copyOf(moves);
    played = List.copyOf(played);
  }

  static Solution of(SoloGame solo, int turns, LineOfPlay line) {
    Transcript whole = solo.transcript(turns, line.answers());
    List<Event> events = whole.events();
    List<Transcript.Decision> decisions = whole.decisions();
    int given = decisions.size() - line.answers().size();
    int from = given == 0 ? 0 : solo.transcript(turns, List.of()).events().size();
    // Picks that have yet to take effect belong with what they lead to.
    while (from > 0 && events.get(from - 1) instanceof Event.Choose) {
      from--;
    }
    List<String> moves = new ArrayList<>();
    for (int to = from + 1; to <= events.size(); to++) {
      if (to == events.size() || events.get(to - 1) instanceof Event.EndTurn) {
        List<Event> turn = events.subList(from, to);
        Transcript before = whole.upTo(from);
        moves.add(
            NARRATOR.summarize(before.table(), turn, before.game())
                + (turn.stream().anyMatch(Solution::isOpponentsChoice)
                    ? " (with the opponent's best answer)"
                    : ""));
        from = to;
      }
    }
    Components box = whole.rules().components();
    List<CardKind> played = line.played().stream().map(id -> box.kind(id).orElseThrow()).toList();
    return new Solution(line.answers(), moves, played, whole.table());
  }

  private static boolean isOpponentsChoice(Event event) {
    return event instanceof Event.Choose choice
        && choice.manner() == Event.Manner.ASKED
        && choice.by() != Puzzle.SOLVER;
  }
}
