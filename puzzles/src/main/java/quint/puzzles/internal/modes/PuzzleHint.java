package quint.puzzles.internal.modes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Solution;

/**
 * A hint for wherever an attempt stands.
 *
 * @param text it has card names in it, so show it as plain text
 * @param answers the solver's next answers, for a hint that gives the move away
 */
public record PuzzleHint(String text, List<Answer> answers) {
  public PuzzleHint {
    answers = List.copyOf(answers);
  }

  /**
   * The hints from the gentlest to the plainest: the board to aim for, the card to play, the whole
   * move. This may take a second.
   */
  public static List<PuzzleHint> graded(Puzzle puzzle, Transcript attempt) {
    Solution solution = puzzle.solutionFrom(attempt).orElse(null);
    if (solution == null || solution.moves().isEmpty()) {
      return List.of(textOnly("It can't be won from here. Undo, or restart."));
    }
    List<Event> events = new ArrayList<>();
    List<Answer> answers = new ArrayList<>();
    Game game = attempt.game(Horizon.TURN_END, null);
    game.recordTo(events::add);
    for (int index : solution.answers()) {
      if (!game.isWaiting() || game.askedPlayer() != Puzzle.SOLVER) {
        break;
      }
      answers.add(game.prompt().answers().get(index));
      game.answer(index);
    }
    List<PuzzleHint> hints = new ArrayList<>();
    Rules rules = attempt.rules();
    if (rules.goalRows().isPresent()) {
      int[] row = rules.values(solution.end(), Pile.of(Puzzle.SOLVER, Zone.BOARD));
      String values = Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(" "));
      hints.add(textOnly("Aim for " + values + "."));
    }
    played(events)
        .flatMap(rules.components()::kind)
        .ifPresent(card -> hints.add(textOnly("The card to play now is " + card.name() + ".")));
    hints.add(new PuzzleHint(solution.moves().get(0) + ".", answers));
    return hints;
  }

  private static Optional<String> played(List<Event> events) {
    for (Event event : events) {
      if (event instanceof Event.MoveCard move && move.reason() == Event.Reason.PLAY) {
        return Optional.of(move.card());
      }
    }
    return Optional.empty();
  }

  private static PuzzleHint textOnly(String text) {
    return new PuzzleHint(text, List.of());
  }
}
