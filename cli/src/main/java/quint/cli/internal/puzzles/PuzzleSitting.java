package quint.cli.internal.puzzles;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Line;
import quint.cli.internal.Style;
import quint.cli.internal.play.Terminal;
import quint.cli.internal.play.TerminalTable;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleHint;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.Race;
import quint.saves.internal.Undo;

/** A course of puzzles in the terminal. All of it happens on the terminal's thread. */
final class PuzzleSitting {
  private final Terminal terminal;
  private final PuzzleMode mode;
  private CompletableFuture<Integer> offer = new CompletableFuture<>();
  private @Nullable Round round;

  PuzzleSitting(Terminal terminal, PuzzleMode mode) {
    this.terminal = terminal;
    this.mode = mode;
  }

  /** Plays until the course is over or the player leaves. */
  void run() throws InterruptedException {
    terminal.word("hint", "get a hint; ask again for a plainer one", rest -> inRound(Round::hint));
    terminal.word("undo", "take back your last answer", rest -> inRound(Round::undo));
    terminal.word("restart", "start this puzzle again", rest -> inRound(Round::restart));
    terminal.word("solution", "give up, and see it played out", rest -> inRound(Round::giveUp));
    terminal.word("skip", "go on to the next puzzle", rest -> inRound(Round::skip));
    terminal.word("quit", "leave; progress and best scores are kept", rest -> terminal.stop());
    terminal.execute(this::next);
    terminal.run();
  }

  private void inRound(Consumer<Round> action) {
    if (round != null && !round.over) {
      action.accept(round);
    } else {
      terminal.notice("This puzzle is over.");
    }
  }

  private void next() {
    boolean first = round == null;
    offer.cancel(false);
    if (round != null) {
      round.match.close();
    }
    if (mode.isOver()) {
      terminal.print(wrapped(mode.summary(), Style.GOOD));
      terminal.stop();
      return;
    }
    Puzzle puzzle;
    try {
      puzzle = mode.next().join();
    } catch (CompletionException failed) {
      throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
    }
    mode.shown();
    if (first) {
      introduce(puzzle);
      mode.timeLeft().ifPresent(this::endAfter);
    }
    String status =
        Stream.of(mode.name(), mode.status(), mode.timeLeft().map(Race::clock).orElse(""))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    terminal.print(List.of(Line.EMPTY, Line.of(status, Style.STRONG), PuzzleText.heading(puzzle)));
    terminal.print(wrapped(mode.lesson(), Style.ACCENT));
    terminal.print(wrapped(puzzle.info().note(), Style.ACCENT));
    round = new Round(puzzle);
  }

  private void introduce(Puzzle puzzle) {
    terminal.print(wrapped(puzzle.pack().presentation().goal(), Style.PLAIN));
    terminal.print(
        wrapped(
            "Your opponent takes no turns, and your next draws are face up. Answer with a number, or type "
                + (mode.isContest() ? "" : "hint, ")
                + "undo, restart, solution, skip, help or quit.",
            Style.FAINT));
  }

  private void endAfter(Duration left) {
    CompletableFuture.delayedExecutor(left.toMillis() + 1, TimeUnit.MILLISECONDS, terminal)
        .execute(this::next);
  }

  private List<Line> wrapped(String text, Style style) {
    return text.isEmpty() ? List.of() : Line.EMPTY.thenWrapped(text, style, terminal.columns());
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a task.
  private void offer(List<String> labels, List<Runnable> actions) {
    offer = terminal.ask("What now?", labels);
    offer.thenAccept(answer -> terminal.execute(actions.get(answer)));
  }

  /** One puzzle, through all the attempts at it. */
  private final class Round implements Match.Listener {
    private final Puzzle puzzle;
    private final TerminalTable table;
    private final Match match;
    private final Undo undo = new Undo(Set.of(Puzzle.SOLVER));
    private int hints;
    private boolean judged;
    private boolean over;

    @SuppressWarnings("FutureReturnValueIgnored") // This listener hears of every outcome.
    Round(Puzzle puzzle) {
      this.puzzle = puzzle;
      table = new TerminalTable(terminal, puzzle.pack(), PuzzleText.NAMES, Set.of(Puzzle.SOLVER));
      match = new Match(puzzle.opening(), table, Seat.of(view -> opponentsAnswer()), terminal);
      match.listen(this);
      match.start();
    }

    @Override
    public void began(Transcript transcript) {
      offer.cancel(false);
      table.began(transcript);
    }

    @Override
    public void happened(Table before, List<Event> events) {
      if (events.stream().anyMatch(Event.EndTurn.class::isInstance)) {
        hints = Math.min(hints, 1);
      }
      // Running out of turns is a draw to the engine, but not to the player.
      table.happened(before, events.stream().filter(event -> !isDraw(event)).toList());
    }

    @Override
    public void failed(Throwable failure) {
      table.failed(failure);
    }

    @Override
    public void ended(Transcript transcript) {
      Winner winner = transcript.table().winner();
      if (winner == Winner.of(Puzzle.SOLVER)) {
        table.ended(transcript);
        judge(mode::solved);
        terminal.execute(this::moveOn);
        return;
      }
      String why = winner == Winner.DRAW ? "You are out of turns." : "Your opponent has won.";
      terminal.execute(
          () -> {
            terminal.print(List.of(Line.EMPTY, Line.of(why, Style.WARNING)));
            if (mode.isContest()) {
              giveUp();
            } else {
              offer(
                  List.of("Restart", "Undo", "Solution", "Skip", "Quit"),
                  List.of(this::restart, this::undo, this::giveUp, this::skip, terminal::stop));
            }
          });
    }

    private int opponentsAnswer() {
      return puzzle.opponentsAnswer(match.transcript());
    }

    private void hint() {
      if (mode.isContest() || table.asking().isEmpty()) {
        terminal.notice(
            mode.isContest() ? "There are no hints in this mode." : "There is no move to make.");
        return;
      }
      List<PuzzleHint> clues = PuzzleHint.graded(puzzle, match.transcript());
      int grade = Math.min(hints++, clues.size() - 1);
      terminal.notice(
          "Hint " + (grade + 1) + " of " + clues.size() + ": " + clues.get(grade).text());
    }

    private void undo() {
      Optional<Transcript> earlier =
          undo.undo(match.transcript())
              .filter(to -> to.events().size() >= puzzle.opening().events().size());
      terminal.notice(earlier.isPresent() ? "Undone." : "There is nothing to undo.");
      earlier.ifPresent(match::rewind);
    }

    private void restart() {
      match.rewind(puzzle.opening());
    }

    private void giveUp() {
      terminal.print(PuzzleText.playedOut(puzzle, terminal.columns()));
      judge(mode::missed);
      moveOn();
    }

    private void skip() {
      judge(mode::missed);
      next();
    }

    private void moveOn() {
      offer.cancel(false);
      if (mode.isOver() || mode.timeLeft().isPresent()) {
        next();
      } else {
        over = true;
        match.close();
        offer(List.of("Next puzzle", "Quit"), List.of(PuzzleSitting.this::next, terminal::stop));
      }
    }

    /** Only a puzzle's first result counts. */
    private void judge(Runnable result) {
      if (!judged) {
        judged = true;
        result.run();
      }
    }
  }

  private static boolean isDraw(Event event) {
    return event instanceof Event.EndGame end && end.winner() == Winner.DRAW;
  }
}
