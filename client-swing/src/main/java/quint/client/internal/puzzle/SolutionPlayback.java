package quint.client.internal.puzzle;

import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Shell;
import quint.engine.Match;
import quint.engine.Seat;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.Round;

/** Plays a puzzle's solution on the game screen, a turn at a time. */
final class SolutionPlayback {
  private final Shell shell;
  private final PuzzleFlow flow;
  private final Round round;
  private final Puzzle puzzle;
  private final Action onward;
  private final GameScreen screen;
  private final Iterator<Integer> answers;
  private int allowedTurn;

  SolutionPlayback(Shell shell, PuzzleFlow flow, Round round, Action onward) {
    this.shell = shell;
    this.flow = flow;
    this.round = round;
    this.puzzle = round.puzzle();
    this.onward = onward;
    this.answers = puzzle.solution().answers().iterator();
    GameOptions options = new GameOptions().withoutHints().withoutUndo().onEnd(won -> ended());
    this.screen = PuzzleGame.screen(shell, round, options);
    screen.setPlayer(Puzzle.SOLVER, "Solver", Icon.STAR);
  }

  void start() {
    Seat both =
        view -> {
          CompletableFuture<Integer> answer = new CompletableFuture<>();
          EventQueue.invokeLater(() -> asked(view.turn(), answer));
          return answer;
        };
    screen.play(new Match(puzzle.opening(), both, both, shell.workers()));
    flow.show(screen);
  }

  /** The first question of each turn waits until the player has read what is coming. */
  private void asked(int turn, CompletableFuture<Integer> answer) {
    if (turn <= allowedTurn) {
      answer.complete(answers.next());
      return;
    }
    List<String> moves = puzzle.solution().moves();
    int index = Math.min(moves.size() - 1, turn - puzzle.table().turn());
    Runnable play =
        () -> {
          allowedTurn = turn;
          screen.resume();
          answer.complete(answers.next());
        };
    screen.setBanner(moves.get(index) + ".");
    screen.offer(
        "Solution",
        "Turn " + (index + 1) + " of " + moves.size(),
        List.of(new Action("Play it", play), onward));
  }

  private void ended() {
    List<Action> actions = new ArrayList<>(List.of(onward));
    actions.add(
        new Action("Watch again", () -> new SolutionPlayback(shell, flow, round, onward).start()));
    if (!round.mode().isContest()) {
      actions.add(new Action("Try it", () -> new PuzzleGame(shell, flow, round).start()));
    }
    screen.offer("", "That is the solution", actions);
  }
}
