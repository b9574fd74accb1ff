package quint.client.internal.puzzle;

import java.awt.EventQueue;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import quint.client.internal.shell.Shell;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Screen;
import quint.effects.BadInput;
import quint.engine.BrokenRules;
import quint.puzzles.internal.NoPuzzle;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.Round;

/** A mode's puzzles in the window: one screen after another, in the same place on the stage. */
final class PuzzleFlow {
  private static final int TICK_MILLISECONDS = 200;

  private final Shell shell;
  private final Supplier<PuzzleMode> modes;
  private final PuzzleMode mode;
  private final Timer clock = new Timer(TICK_MILLISECONDS, event -> tick());
  private @Nullable Screen showing;

  /** {@code modes} is asked again for each new try at a contest. */
  PuzzleFlow(Shell shell, Supplier<PuzzleMode> modes) {
    this.shell = shell;
    this.modes = modes;
    this.mode = modes.get();
  }

  void start() {
    await(mode.next());
  }

  /** Goes on to the next puzzle, or to the end. */
  void next() {
    if (mode.isOver()) {
      finish();
    } else {
      await(mode.next());
    }
  }

  /** Puts a screen in the place of the one that is showing. */
  void show(Screen screen) {
    Screen before = showing;
    showing = screen;
    if (before == null) {
      shell.push(screen);
    } else {
      shell.stage().replace(before, screen);
    }
  }

  private void await(CompletableFuture<Puzzle> coming) {
    if (coming.isDone()) {
      arrive(coming);
      return;
    }
    Dialog waiting = new Dialog("One moment", "The puzzle is being made and proved.");
    waiting.button("Cancel", this::leave).onCancel(this::leave);
    shell.push(waiting);
    Runnable unlessCancelled =
        () -> {
          if (waiting.stage().isPresent()) {
            waiting.close();
            arrive(coming);
          }
        };
    var unused = coming.whenComplete((puzzle, failure) -> EventQueue.invokeLater(unlessCancelled));
  }

  private void arrive(CompletableFuture<Puzzle> done) {
    try {
      new PuzzleGame(shell, this, new Round(mode, done.join())).start();
      if (mode.timeLeft().isPresent()) {
        clock.start();
      }
    } catch (CompletionException failed) {
      Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
      leave();
      if (cause instanceof NoPuzzle || cause instanceof BrokenRules || cause instanceof BadInput) {
        String why = String.valueOf(cause.getMessage());
        shell.message("No puzzle", why.substring(0, 1).toUpperCase(Locale.ROOT) + why.substring(1));
      } else {
        shell.crashed(cause);
      }
    }
  }

  private void tick() {
    Screen screen = showing;
    if (screen == null || screen.stage().isEmpty()) {
      clock.stop();
    } else if (mode.isOver()) {
      finish();
    } else {
      screen.repaint();
    }
  }

  private void finish() {
    leave();
    if (mode.summary().isEmpty()) {
      return;
    }
    Dialog summary = new Dialog(mode.name(), mode.summary()).button("OK", () -> {});
    if (mode.isContest()) {
      summary.button("Again", () -> new PuzzleFlow(shell, modes).start());
    }
    shell.push(summary);
  }

  /** Closes the puzzle, and any menu or dialog over it. */
  private void leave() {
    clock.stop();
    int depth = showing == null ? -1 : shell.stage().screens().indexOf(showing);
    showing = null;
    if (depth >= 0) {
      shell.stage().closeDownTo(depth);
      shell.stage().top().repaint();
    }
  }
}
