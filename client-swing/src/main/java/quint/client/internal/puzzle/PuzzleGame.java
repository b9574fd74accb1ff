package quint.client.internal.puzzle;

import java.awt.event.KeyEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Job;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Scene;
import quint.client.internal.ui.Clipboard;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleHint;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.Round;

/** One puzzle on the game screen, through all the attempts at it. */
final class PuzzleGame {
  private final Shell shell;
  private final PuzzleFlow flow;
  private final Round round;
  private final PuzzleMode mode;
  private final Puzzle puzzle;
  private final GameScreen screen;
  private final Match match;
  private @Nullable Job thinking;

  PuzzleGame(Shell shell, PuzzleFlow flow, Round round) {
    this.shell = shell;
    this.flow = flow;
    this.round = round;
    this.mode = round.mode();
    this.puzzle = round.puzzle();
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
    screen = screen(shell, round, options);
    Seat opponent = Seat.of(view -> opponentsAnswer());
    match = new Match(puzzle.opening(), screen.seat(Puzzle.SOLVER), opponent, shell.workers());
  }

  /** A game screen that is dressed for a puzzle. */
  static GameScreen screen(Shell shell, Round round, GameOptions options) {
    Puzzle puzzle = round.puzzle();
    // The nearest row would either give the solution away or lead away from it.
    options.withoutAid();
    GameScreen screen =
        new GameScreen(shell, puzzle.pack(), options.withoutResigning().music(Scene.PUZZLE));
    screen.setPlayer(Puzzle.SOLVER, "You", Icon.PERSON);
    screen.setPlayer(Puzzle.SOLVER.opponent(), "Opponent", Icon.COMPUTER);
    TaskPanel panel = new TaskPanel(round.mode(), puzzle, screen.table()::table);
    screen.setSidePanel(panel, panel.height());
    return screen;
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
    String how =
        round.isCounted()
            ? "Just for practice"
            : round.hadHints() ? "With a little help" : "All by yourself";
    Round.Ending ending = round.ended(attempt);
    if (ending == Round.Ending.SOLVED) {
      if (mode.timeLeft().isPresent()) {
        flow.next();
      } else {
        screen.offer("Solved!", how, List.of(onward()));
      }
      return;
    }
    String why = ending == Round.Ending.OUT_OF_TURNS ? "Out of turns" : "They won";
    Action solution = new Action("Solution", this::giveUp);
    if (mode.isContest()) {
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
    round.miss();
    new SolutionPlayback(shell, flow, round, onward()).start();
  }

  private void skip() {
    round.miss();
    flow.next();
  }

  private void hint() {
    stopThinking();
    Transcript attempt = screen.transcript();
    thinking =
        shell.inBackground(
            "No hint",
            () -> PuzzleHint.graded(puzzle, attempt),
            hints -> {
              if (screen.transcript().events().equals(attempt.events())) {
                int index = round.nextHint(attempt, hints);
                String more = index < hints.size() - 1 ? " Ask again for more." : "";
                screen.advise(hints.get(index).text() + more, hints.get(index).answers());
              }
            });
  }

  private void stopThinking() {
    if (thinking != null) {
      thinking.cancel();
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
