package quint.client.internal.puzzle;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Scene;
import quint.client.internal.ui.Clipboard;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleHint;
import quint.puzzles.internal.modes.PuzzleMode;

/** One puzzle on the game screen, through all the attempts at it. */
final class PuzzleGame {
  private final Shell shell;
  private final PuzzleFlow flow;
  private final PuzzleMode mode;
  private final Puzzle puzzle;
  private final GameScreen screen;
  private final Match match;
  private @Nullable Future<?> thinking;
  private int hints;
  private int hintedTurn;
  private boolean judged;

  PuzzleGame(Shell shell, PuzzleFlow flow, Puzzle puzzle) {
    this.shell = shell;
    this.flow = flow;
    this.mode = flow.mode();
    this.puzzle = puzzle;
    GameOptions options = new GameOptions().onEnd(this::ended).onClose(this::stopThinking);
    if (mode.isContest()) {
      options.withoutHints();
    } else {
      options.onHint(this::hint);
    }
    options.menuItem(new Action("Restart", KeyEvent.VK_A, this::restart));
    options.menuItem(new Action("Solution", KeyEvent.VK_S, this::giveUp));
    options.menuItem(new Action("Skip", KeyEvent.VK_K, this::skip));
    if (!puzzle.info().code().isEmpty()) {
      options.menuItem(new Action("Copy the code", KeyEvent.VK_C, this::copyCode));
    }
    screen = screen(shell, mode, puzzle, options);
    Seat opponent = Seat.of(view -> opponentsAnswer());
    match = new Match(puzzle.opening(), screen.seat(Puzzle.SOLVER), opponent, shell.workers());
  }

  /** A game screen that is dressed for a puzzle. */
  static GameScreen screen(Shell shell, PuzzleMode mode, Puzzle puzzle, GameOptions options) {
    GameScreen screen =
        new GameScreen(shell, puzzle.pack(), options.withoutResigning().music(Scene.PUZZLE));
    screen.setPlayer(Puzzle.SOLVER, "You", Icon.PERSON);
    screen.setPlayer(Puzzle.SOLVER.opponent(), "Opponent", Icon.COMPUTER);
    TaskPanel panel = new TaskPanel(mode, puzzle, screen.table()::table);
    screen.setSidePanel(panel, panel.height());
    return screen;
  }

  /** Starts a puzzle whose solution has been seen, so that solving it no longer counts. */
  void practise() {
    judged = true;
    start();
  }

  void start() {
    screen.setBanner((mode.lesson() + " " + puzzle.info().note()).strip());
    screen.play(match);
    flow.show(screen);
  }

  private int opponentsAnswer() {
    return puzzle.opponentsAnswer(match.transcript());
  }

  private void ended(Transcript attempt) {
    Winner winner = attempt.table().winner();

    if (winner == Winner.of(Puzzle.SOLVER)) {
      String how = judged ? "" : hints > 0 ? "With a little help" : "All by yourself";
      judge(mode::solved);
      if (mode.timeLeft().isPresent()) {
        flow.next();
      } else {
        screen.offer("Solved!", how, List.of(onward()));
      }
      return;
    }
    String why = winner == Winner.DRAW ? "Out of turns" : "They won";
    Action solution = new Action("Solution", this::giveUp);
    if (mode.isContest()) {
      judge(mode::missed);
      screen.offer(why, "", List.of(onward(), solution));
    } else {
      screen.offer(
          why,
          "",
          List.of(new Action("Restart", this::restart), solution, new Action("Skip", this::skip)));
    }
  }

  private Action onward() {
    return new Action(mode.isOver() ? "Done" : "Next", flow::next);
  }

  private void restart() {
    screen.rewind(puzzle.opening());
  }

  private void giveUp() {
    judge(mode::missed);
    new SolutionPlayback(shell, flow, puzzle, onward()).start();
  }

  private void skip() {
    judge(mode::missed);
    flow.next();
  }

  /** Only a puzzle's first result counts. */
  private void judge(Runnable result) {
    if (!judged) {
      judged = true;
      result.run();
    }
  }

  private void hint() {
    stopThinking();
    Transcript attempt = screen.transcript();
    thinking =
        shell.inBackground(
            "No hint",
            () -> PuzzleHint.graded(puzzle, attempt),
            clues -> {
              if (screen.transcript().events().equals(attempt.events())) {
                // The row to aim for stays known, but each turn's card is a new secret.
                hints = hintedTurn == attempt.table().turn() ? hints : Math.min(hints, 1);
                hintedTurn = attempt.table().turn();
                int grade = Math.min(hints++, clues.size() - 1);
                PuzzleHint clue = clues.get(grade);
                String more = grade < clues.size() - 1 ? " Ask again for more." : "";
                screen.advise(clue.text() + more, clue.answers());
              }
            });
  }

  private void stopThinking() {
    if (thinking != null) {
      thinking.cancel(false);
    }
  }

  private void copyCode() {
    String code = puzzle.info().code();
    shell.notice(
        "This puzzle's code is "
            + code
            + (Clipboard.copy(code) ? ". It is on the clipboard." : "."));
  }
}
