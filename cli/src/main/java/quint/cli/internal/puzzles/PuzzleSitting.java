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
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleHint;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.Race;
import quint.puzzles.internal.modes.Round;
import quint.saves.internal.Undo;

/** A mode's puzzles in the terminal. All of it happens on the terminal's thread. */
final class PuzzleSitting {
  private final Terminal terminal;
  private final PuzzleMode mode;
  private CompletableFuture<Integer> offer = new CompletableFuture<>();
  private @Nullable Playing playing;

  PuzzleSitting(Terminal terminal, PuzzleMode mode) {
    this.terminal = terminal;
    this.mode = mode;
  }

  /** Plays until the mode is over or the player leaves. */
  void run() throws InterruptedException {
    terminal.word(
        "hint", "get a hint; ask again for a plainer one", rest -> whilePlaying(Playing::hint));
    terminal.word("undo", "take back your last answer", rest -> whilePlaying(Playing::undo));
    terminal.word("restart", "start this puzzle again", rest -> whilePlaying(Playing::restart));
    terminal.word(
        "solution", "give up, and see it played out", rest -> whilePlaying(Playing::giveUp));
    terminal.word("skip", "go on to the next puzzle", rest -> whilePlaying(Playing::skip));
    terminal.word("quit", "leave; progress and best scores are kept", rest -> terminal.stop());
    terminal.execute(this::next);
    terminal.run();
  }

  private void whilePlaying(Consumer<Playing> action) {
    if (playing != null && !playing.over) {
      action.accept(playing);
    } else {
      terminal.notice("This puzzle is over.");
    }
  }

  private void next() {
    boolean first = playing == null;
    offer.cancel(false);
    if (playing != null) {
      playing.match.close();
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
    Round round = new Round(mode, puzzle);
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
    playing = new Playing(round);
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

  /** A round's match, and what the player's words do to it. */
  private final class Playing implements Match.Listener {
    private final Round round;
    private final Puzzle puzzle;
    private final TerminalTable table;
    private final Match match;
    private final Undo undo = new Undo(Set.of(Puzzle.SOLVER));

    private boolean over;

    @SuppressWarnings("FutureReturnValueIgnored") // This listener hears of every outcome.
    Playing(Round round) {
      this.round = round;
      this.puzzle = round.puzzle();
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
      table.happened(before, events);
    }

    @Override
    public void failed(Throwable failure) {
      table.failed(failure);
    }

    @Override
    public void ended(Transcript transcript) {
      Round.Ending ending = round.ended(transcript);
      if (ending == Round.Ending.SOLVED) {
        table.ended(transcript);

        terminal.execute(this::moveOn);
        return;
      }
      String why =
          ending == Round.Ending.OUT_OF_TURNS ? "You are out of turns." : "Your opponent has won.";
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
      List<PuzzleHint> hints = PuzzleHint.graded(puzzle, match.transcript());
      int index = round.nextHint(match.transcript(), hints);
      terminal.notice(
          "Hint " + (index + 1) + " of " + hints.size() + ": " + hints.get(index).text());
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
      round.miss();
      moveOn();
    }

    private void skip() {
      round.miss();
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
  }
}
